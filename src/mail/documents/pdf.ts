import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { getDocument, type PDFDocumentProxy, type PDFPageProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { LIMITS, unreadable } from '../limits.js';
import { thatMayMatter } from '../material.js';
import { PageLayout, type PlacedText } from './page-layout.js';
import { drawingsOf, withStrikeOuts, type Drawings, type Stroke } from './pdf-drawings.js';
import { isBannerSized } from './pictures.js';
import type { DocumentText } from './reading.js';

interface Annotation {
  subtype: string;
  rect: [number, number, number, number];
  fieldType?: string;
  fieldValue?: unknown;
  exportValue?: string;
  buttonValue?: string;
  contentsObj?: { str: string };
}

const PDFJS_FOLDER = dirname(createRequire(import.meta.url).resolve('pdfjs-dist/package.json'));
/** A page with less text than this is checked for a scan under a fax header or a scanner's stamp. */
const SPARSE_PAGE = 200;

async function open(bytes: Buffer): Promise<PDFDocumentProxy> {
  const options = {
    data: new Uint8Array(bytes),
    // Without the character maps, Chinese and Japanese in a font that is not embedded come out empty.
    cMapUrl: `${PDFJS_FOLDER}/cmaps/`,
    standardFontDataUrl: `${PDFJS_FOLDER}/standard_fonts/`,
    isEvalSupported: false,
    verbosity: 0,
  };
  return getDocument(options).promise.catch((error: unknown) => {
    throw (error as Error).name === 'PasswordException' ? unreadable('it is encrypted') : error;
  });
}

/** What was typed into a form field or written onto the page is not part of the page's own text. */
function annotationText({
  subtype,
  fieldType,
  fieldValue,
  exportValue,
  buttonValue,
  contentsObj,
}: Annotation): string {
  if (fieldType === 'Btn') return fieldValue === (exportValue ?? buttonValue) ? '☑' : '☐';
  if (fieldType)
    return [fieldValue]
      .flat()
      .filter((value) => typeof value === 'string')
      .join(', ');
  return /^(?:FreeText|Text)$/.test(subtype) ? (contentsObj?.str ?? '') : '';
}

async function contentOf(page: PDFPageProxy): Promise<{ texts: PlacedText[]; strikeOuts: Stroke[] }> {
  const viewport = page.getViewport({ scale: 1 });
  const pointAt = (x = 0, y = 0): [number, number] =>
    viewport.convertToViewportPoint(x, y) as [number, number];
  const { items } = await page.getTextContent();
  const texts = items.flatMap((item) => {
    if (!('str' in item)) return [];
    const [x, y] = pointAt(...(item.transform as number[]).slice(4));
    return { text: item.str, x, y, width: item.width, height: item.height || 10 };
  });
  const strikeOuts: Stroke[] = [];
  for (const annotation of (await page.getAnnotations()) as Annotation[]) {
    const [left, bottom, right, top] = annotation.rect;
    const [width, height] = [right - left, top - bottom];
    const [x, y] = pointAt(left, bottom + height / 4);
    if (annotation.subtype === 'StrikeOut') strikeOuts.push({ left: x, right: x + width, y: y - height / 4 });
    texts.push({ text: annotationText(annotation), x, y, width, height: Math.min(height, 14) || 10 });
  }
  return { texts: texts.filter(({ text }) => text.trim()), strikeOuts };
}

function isScanned(text: string, { pictures, hasInk }: Drawings): boolean {
  if (!text) return hasInk;
  // A font with no Unicode table yields control or private-use characters, which is no better than a scan.
  if ((text.match(/[\p{Co}\ufffd]|[^\P{Cc}\n]/gu)?.length ?? 0) > text.length / 5) return true;
  return text.length < SPARSE_PAGE && !pictures.every(isBannerSized);
}

async function readPages(
  pdf: PDFDocumentProxy,
): Promise<{ text: string; scanned: number[]; partlyStruck: number[] }> {
  const layout = new PageLayout();
  const pages: string[] = [];
  const scanned: number[] = [];
  const partlyStruck: number[] = [];
  for (let number = 1; number <= Math.min(pdf.numPages, LIMITS.pdfPages); number++) {
    const page = await pdf.getPage(number);
    const content = await contentOf(page);
    const drawings = await drawingsOf(page);
    const { texts, isPartlyStruck } = withStrikeOuts(content.texts, [
      ...drawings.strokes,
      ...content.strikeOuts,
    ]);
    const text = layout.textOf(texts);
    if (isScanned(text, drawings)) scanned.push(number);
    if (isPartlyStruck) partlyStruck.push(number);
    pages.push(text);
    page.cleanup();
  }
  return { text: pages.filter(Boolean).join('\n'), scanned, partlyStruck };
}

export async function readPdf(bytes: Buffer): Promise<DocumentText> {
  const pdf = await open(bytes);
  try {
    const { text, scanned, partlyStruck } = await readPages(pdf);
    if (!text) throw unreadable('it has no text: it is a scan or a picture');
    const reasons = [
      scanned.length > 0 && `a scan or a picture stands in for text on page ${scanned.join(', ')}`,
      partlyStruck.length > 0 &&
        `some words on page ${partlyStruck.join(', ')} are struck out, and it is not known which`,
      pdf.numPages > LIMITS.pdfPages && `its pages past the limit of ${LIMITS.pdfPages} were left out`,
      (await pdf.getAttachments()) !== null && 'it has files attached, which are not read',
    ];
    return { text, omissions: thatMayMatter(reasons) };
  } finally {
    await pdf.destroy();
  }
}

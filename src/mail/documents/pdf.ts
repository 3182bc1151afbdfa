import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { getDocument, OPS, type PDFDocumentProxy, type PDFPageProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { LIMITS, unreadable } from '../limits.js';
import { struck } from '../text/table-text.js';
import { PageLayout, type PlacedText } from './page-layout.js';
import { isLogoSized } from './pictures.js';
import type { DocumentText, Omission } from './reading.js';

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
const PAINTS_PICTURE = [OPS.paintImageXObject, OPS.paintInlineImageXObject, OPS.paintImageMaskXObject];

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

function withStrikeOuts(text: PlacedText, boxes: PlacedText[]): PlacedText {
  const box = boxes.find(
    ({ x, y, width, height }) =>
      Math.abs(y - text.y) < height / 2 && x < text.x + text.width && x + width > text.x,
  );
  if (!box) return text;
  // Letters have no places of their own, so the box is matched to whole words by their share of the width.
  const letterWidth = text.width / text.text.length;
  const marked = text.text.replace(/\S+/g, (word, index: number) => {
    const middle = text.x + (index + word.length / 2) * letterWidth;
    return middle > box.x && middle < box.x + box.width ? struck(word) : word;
  });
  return { ...text, text: marked.replaceAll('] [struck: ', ' ') };
}

async function textsOf(page: PDFPageProxy): Promise<PlacedText[]> {
  const viewport = page.getViewport({ scale: 1 });
  const pointAt = (x = 0, y = 0): [number, number] =>
    viewport.convertToViewportPoint(x, y) as [number, number];
  const { items } = await page.getTextContent();
  const printed = items.flatMap((item) => {
    if (!('str' in item)) return [];
    const [x, y] = pointAt(...(item.transform as number[]).slice(4));
    return { text: item.str, x, y, width: item.width, height: item.height || 10 };
  });
  const annotations = ((await page.getAnnotations()) as Annotation[]).map((annotation) => {
    const [left, bottom, right, top] = annotation.rect;
    const [x, y] = pointAt(left, bottom + (top - bottom) / 4);
    const box = { x, y, width: right - left, height: Math.min(top - bottom, 14) || 10 };
    return { ...box, text: annotationText(annotation), isStrikeOut: annotation.subtype === 'StrikeOut' };
  });
  const strikeOuts = annotations.filter(({ isStrikeOut }) => isStrikeOut);
  return [...printed.map((text) => withStrikeOuts(text, strikeOuts)), ...annotations].filter(({ text }) =>
    text.trim(),
  );
}

async function isUnreadPage(page: PDFPageProxy, text: string): Promise<boolean> {
  // A font with no Unicode table yields control or private-use characters.
  if ((text.match(/[\p{Co}\ufffd]|[^\P{Cc}\n]/gu)?.length ?? 0) > text.length / 5) return true;
  if (text.length >= SPARSE_PAGE) return false;
  const { fnArray, argsArray } = await page.getOperatorList();
  if (!text)
    return fnArray.some((operation) =>
      [...PAINTS_PICTURE, OPS.constructPath, OPS.showText].includes(operation),
    );
  return fnArray.some((operation, index) => {
    if (!PAINTS_PICTURE.includes(operation)) return false;
    const [picture, width, height] = argsArray[index] as [
      { width: number; height: number },
      number?,
      number?,
    ];
    return !isLogoSized(width && height ? { width, height } : picture);
  });
}

export async function readPdf(bytes: Buffer): Promise<DocumentText> {
  const pdf = await open(bytes);
  try {
    const layout = new PageLayout();
    const pages: string[] = [];
    const unreadPages: number[] = [];
    for (let number = 1; number <= Math.min(pdf.numPages, LIMITS.pdfPages); number++) {
      const page = await pdf.getPage(number);
      const text = layout.textOf(await textsOf(page));
      if (await isUnreadPage(page, text)) unreadPages.push(number);
      pages.push(text);
      page.cleanup();
    }
    const text = pages.filter(Boolean).join('\n');
    if (!text) throw unreadable('it has no text: it is a scan or a picture');
    const reasons = [
      unreadPages.length > 0 && `a scan or a picture stands in for text on page ${unreadPages.join(', ')}`,
      pdf.numPages > LIMITS.pdfPages && `its pages past the limit of ${LIMITS.pdfPages} were left out`,
      (await pdf.getAttachments()) !== null && 'it has files attached, which are not read',
    ];
    return {
      text,
      omissions: reasons.flatMap((reason): Omission[] => (reason ? [{ reason, may_matter: true }] : [])),
    };
  } finally {
    await pdf.destroy();
  }
}

import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { getDocument, type PDFDocumentProxy, type PDFPageProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { LIMITS, unreadable } from '../../limits.js';
import { thatMayMatter } from '../../material.js';
import { tickBox, withSymbols } from '../../text/symbol-fonts.js';
import type { DocumentText } from '../reading.js';
import { withCellStarts } from './columns.js';
import { drawingsOf, withStrikeOuts, type Drawings, type Stroke } from './drawings.js';
import { isSquare, withDrawnBoxes } from './drawn-boxes.js';
import { withNotes, type PlacedNote } from './notes.js';
import { textOfPages } from './page-layout.js';
import { isPageSized, pagePictureOmissions, type IllustratedPage } from './page-pictures.js';
import type { PlacedText } from './placed-text.js';
import { rulesOf, withWalls } from './rules.js';
import { withSidewaysPages, type Page } from './sideways-pages.js';
import { withWrappedCells } from './wrapped-cells.js';

interface ReadPage extends Page, IllustratedPage {
  isScanned: boolean;
  isPartlyStruck: boolean;
}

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
const COMMENT = /^(?:Text|Highlight|Underline|Squiggly|Caret|Square|Circle)$/;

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
  if (fieldType === 'Btn') return tickBox(fieldValue === (exportValue ?? buttonValue));
  if (fieldType)
    return [fieldValue]
      .flat()
      .filter((value) => typeof value === 'string')
      .join(', ');
  return subtype === 'FreeText' ? (contentsObj?.str ?? '') : '';
}

function fontName({ commonObjs }: PDFPageProxy, id: string): string | undefined {
  return commonObjs.has(id) ? (commonObjs.get(id) as { name?: string } | null)?.name : undefined;
}

async function contentOf(
  page: PDFPageProxy,
): Promise<{ texts: PlacedText[]; strikeOuts: Stroke[]; notes: PlacedNote[] }> {
  const viewport = page.getViewport({ scale: 1 });
  const pointAt = (x = 0, y = 0): [number, number] =>
    viewport.convertToViewportPoint(x, y) as [number, number];
  const { items } = await page.getTextContent();
  const texts = items.flatMap((item) => {
    if (!('str' in item)) return [];
    const [x, y] = pointAt(...(item.transform as number[]).slice(4));
    // Whole words in such codes come from a font with no Unicode table, which `isScanned` must see.
    const text = /[\uf020-\uf0ff]{3}/.test(item.str)
      ? item.str
      : withSymbols(item.str, fontName(page, item.fontName));
    return { text, x, y, width: item.width, height: item.height || 10 };
  });
  const strikeOuts: Stroke[] = [];
  const notes: PlacedNote[] = [];
  for (const annotation of (await page.getAnnotations()) as Annotation[]) {
    const [left, bottom, right, top] = annotation.rect;
    const [width, height] = [right - left, top - bottom];
    const [x, y] = pointAt(left, bottom + height / 4);
    if (annotation.subtype === 'StrikeOut') strikeOuts.push({ left: x, right: x + width, y: y - height / 4 });
    const comment = COMMENT.test(annotation.subtype) && annotation.contentsObj?.str;
    if (comment) notes.push({ text: comment, x, y: pointAt(left, top)[1] });
    else texts.push({ text: annotationText(annotation), x, y, width, height: Math.min(height, 14) || 10 });
  }
  return { texts: texts.filter(({ text }) => text.trim()), strikeOuts, notes };
}

function isScanned(text: string, { pictures, hasInk }: Drawings): boolean {
  if (!text) return hasInk;
  // A font with no Unicode table yields control or private-use characters, which is no better than a scan.
  if ((text.match(/[\p{Co}\ufffd]|[^\P{Cc}\n]/gu)?.length ?? 0) > text.length / 5) return true;
  return text.length < SPARSE_PAGE && pictures.some(isPageSized);
}

async function readPage(page: PDFPageProxy): Promise<ReadPage> {
  const { width, height } = page.getViewport({ scale: 1 });
  // Drawing a page loads its fonts, whose names the text needs.
  const drawings = await drawingsOf(page);
  const content = await contentOf(page);
  const { texts, isPartlyStruck } = withStrikeOuts(content.texts, [
    ...drawings.strokes,
    ...content.strikeOuts,
  ]);
  const rules = rulesOf(drawings.shapes.filter((shape) => !isSquare(shape)));
  const walled = withWalls(withDrawnBoxes(texts, drawings.shapes), rules);
  page.cleanup();
  return {
    texts: withNotes(withWrappedCells(withCellStarts(walled), rules.level, width), content.notes),
    pictures: drawings.pictures,
    width,
    height,
    isScanned: isScanned(texts.map(({ text }) => text).join(' '), drawings),
    isPartlyStruck,
  };
}

export async function readPdf(bytes: Buffer): Promise<DocumentText> {
  const pdf = await open(bytes);
  try {
    const read: ReadPage[] = [];
    for (let number = 1; number <= Math.min(pdf.numPages, LIMITS.pdfPages); number++)
      read.push(await readPage(await pdf.getPage(number)));
    const { pages, unjoined } = withSidewaysPages(read);
    const { text, omissions } = textOfPages(pages);
    if (!text) throw unreadable('it has no text: it is a scan or a picture');
    const scanned = read.flatMap((page, index) => (page.isScanned ? index + 1 : []));
    const partlyStruck = read.flatMap((page, index) => (page.isPartlyStruck ? index + 1 : []));
    const reasons = [
      scanned.length > 0 && `a scan or a picture stands in for text on page ${scanned.join(', ')}`,
      partlyStruck.length > 0 &&
        `some words on page ${partlyStruck.join(', ')} are struck out, and it is not known which`,
      unjoined.length > 0 &&
        `page ${unjoined.join(', ')} seems to hold more columns of an earlier page's table`,
      pdf.numPages > LIMITS.pdfPages && `its pages past the limit of ${LIMITS.pdfPages} were left out`,
      (await pdf.getAttachments()) !== null && 'it has files attached, which are not read',
    ];
    const pictures = pagePictureOmissions(read.filter((page) => !page.isScanned));
    return { text, omissions: [...thatMayMatter(reasons), ...omissions, ...pictures] };
  } finally {
    await pdf.destroy();
  }
}

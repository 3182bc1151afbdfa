import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { getDocument, type PDFDocumentProxy, type PDFPageProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { LIMITS, unreadable } from '../../limits.js';
import { thatMayMatter } from '../../material.js';
import type { DocumentText } from '../reading.js';
import { annotationsOf, isScribbledOn } from './annotations.js';
import { withCellStarts } from './columns.js';
import { drawingsOf, type Drawings } from './drawings.js';
import { isSquare, withDrawnBoxes } from './drawn-boxes.js';
import { withNotes } from './notes.js';
import { textOfPages } from './page-layout.js';
import { isPageSized, pagePictureOmissions, type IllustratedPage } from './page-pictures.js';
import { itemsOf, placedTexts, uprightViewport, watermarkOf } from './page-text.js';
import { takeMergedCells, withMergedRuns } from './ruled-merges.js';
import { rulesOf, withWalls } from './rules.js';
import { withSidewaysPages, type Page } from './sideways-pages.js';
import { strokesAmong, withStrikeOuts } from './strike-outs.js';
import { withWrappedCells } from './wrapped-cells.js';

type Flaw = 'isScanned' | 'isPartlyStruck' | 'isScribbledOn' | 'isEmpty' | 'hasFile';
type ReadPage = Page & IllustratedPage & Record<Flaw, boolean>;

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

function isScanned(text: string, { pictures, hasInk }: Drawings): boolean {
  if (!text) return hasInk;
  // A font with no Unicode table yields control or private-use characters, which is no better than a scan.
  if ((text.match(/[\p{Co}\ufffd]|[^\P{Cc}\n]/gu)?.length ?? 0) > text.length / 5) return true;
  return text.length < SPARSE_PAGE && pictures.some(isPageSized);
}

async function readPage(page: PDFPageProxy): Promise<ReadPage> {
  const items = await itemsOf(page);
  const viewport = uprightViewport(page, items);
  const { width, height } = viewport;
  const drawings = await drawingsOf(page, viewport);
  const added = await annotationsOf(page, viewport);
  const { texts, isPartlyStruck } = withStrikeOuts(
    [...placedTexts(page, items, viewport), ...added.texts],
    [...strokesAmong(drawings.shapes), ...added.strokes],
  );
  const rules = rulesOf(drawings.shapes.filter((shape) => !isSquare(shape)));
  const walled = withWalls(withDrawnBoxes(texts, drawings.shapes), rules);
  const { rest, merged } = takeMergedCells(withCellStarts(walled), rules);
  const cells = withMergedRuns(withWrappedCells(rest, rules.level, width), merged);
  page.cleanup();
  return {
    texts: [...withNotes(cells, added.notes), ...watermarkOf(items)],
    pictures: drawings.pictures,
    width,
    height,
    isScanned: isScanned(texts.map(({ text }) => text).join(' '), drawings),
    isPartlyStruck,
    isScribbledOn: walled.some((text) => isScribbledOn(text, added.scribbles)),
    isEmpty: drawings.isEmpty && texts.length === 0,
    hasFile: added.hasFile,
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
    const onPages = (flaw: Flaw, reason: (numbers: string) => string): string | false => {
      const numbers = read.flatMap((page, index) => (page[flaw] ? index + 1 : []));
      return numbers.length > 0 && reason(numbers.join(', '));
    };
    const hasFiles = read.some((page) => page.hasFile) || (await pdf.getAttachments()) !== null;
    const reasons = [
      onPages('isScanned', (page) => `a scan or a picture stands in for text on page ${page}`),
      onPages(
        'isPartlyStruck',
        (page) => `some words on page ${page} are struck out, and it is not known which`,
      ),
      onPages('isScribbledOn', (page) => `something is drawn across the words on page ${page}`),
      onPages('isEmpty', (page) => `page ${page} is empty, and may be damaged`),
      unjoined.length > 0 &&
        `page ${unjoined.join(', ')} seems to hold more columns of an earlier page's table`,
      pdf.numPages > LIMITS.pdfPages && `its pages past the limit of ${LIMITS.pdfPages} were left out`,
      hasFiles && 'it has files attached, which are not read',
    ];
    const pictures = pagePictureOmissions(read.filter((page) => !page.isScanned));
    return { text, omissions: [...thatMayMatter(reasons), ...omissions, ...pictures] };
  } finally {
    await pdf.destroy();
  }
}

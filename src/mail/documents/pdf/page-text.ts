import type { PageViewport, PDFPageProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { withSymbols } from '../../text/symbol-fonts.js';
import { note } from '../../text/table-text.js';
import type { PlacedText } from './placed-text.js';
import { placed } from './shapes.js';

interface Item {
  str: string;
  transform: number[];
  width: number;
  height: number;
  fontName: string;
}

/** Slanted letters of this height, in points, are a watermark. Smaller ones may be a table's headings. */
const SMALLEST_WATERMARK = 20;
/** A line of its own, above the page. */
const WATERMARK_PLACE = { x: -100, y: -100, width: 1, height: 10 };

/** Anticlockwise, from 0 to 4. */
const quarterTurns = ({ transform: [a = 1, b = 0] }: Item): number =>
  ((Math.atan2(b, a) / Math.PI) * 2 + 4) % 4;

function isWatermark(item: Item): boolean {
  const turns = quarterTurns(item);
  return item.height >= SMALLEST_WATERMARK && Math.abs(turns - Math.round(turns)) > 0.1;
}

export async function itemsOf(page: PDFPageProxy): Promise<Item[]> {
  const { items } = await page.getTextContent();
  return items.flatMap((item) => ('str' in item && item.str.trim() ? item : []));
}

/** The page, turned so that most of its text is upright. A wide table is often printed sideways. */
export function uprightViewport(page: PDFPageProxy, items: Item[]): PageViewport {
  const letters = new Map<number, number>([[page.rotate, 0]]);
  for (const item of items.filter((each) => !isWatermark(each))) {
    const rotation = (Math.round(quarterTurns(item)) % 4) * 90;
    letters.set(rotation, (letters.get(rotation) ?? 0) + item.str.length);
  }
  const [rotation] = [...letters].reduce((most, each) => (each[1] > most[1] ? each : most));
  return page.getViewport({ scale: 1, rotation });
}

function fontName({ commonObjs }: PDFPageProxy, id: string): string | undefined {
  return commonObjs.has(id) ? (commonObjs.get(id) as { name?: string } | null)?.name : undefined;
}

/** All but the watermark. The page must have been drawn, which loads the fonts whose names are needed. */
export function placedTexts(page: PDFPageProxy, items: Item[], viewport: PageViewport): PlacedText[] {
  return items
    .filter((item) => !isWatermark(item))
    .map(({ str, transform, width, height, fontName: font }) => {
      const [x, y] = placed([transform[4] ?? 0, transform[5] ?? 0], viewport.transform);
      // Whole words in such codes come from a font with no Unicode table, which `isScanned` must see.
      const text = /[\uf020-\uf0ff]{3}/.test(str) ? str : withSymbols(str, fontName(page, font));
      return { text, x, y, width, height: height || 10 };
    })
    .filter(({ text }) => text.trim());
}

/** As a note. Where it is printed, it would become part of a row. */
export function watermarkOf(items: Item[]): PlacedText[] {
  const words = items.filter(isWatermark).map(({ str }) => str);
  const text = words.every(({ length }) => length === 1) ? words.join('') : [...new Set(words)].join(' ');
  return text ? [{ text: note(text), ...WATERMARK_PLACE }] : [];
}

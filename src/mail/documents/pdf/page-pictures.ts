import {
  pictureMark,
  pictureOmissions,
  TALLEST_LETTERHEAD,
  type DocumentPicture,
} from '../document-pictures.js';
import type { Omission } from '../../material.js';
import { isBannerSized } from '../pictures.js';
import type { DrawnPicture } from './drawings.js';
import { linesOf, type PlacedText } from './placed-text.js';

export interface IllustratedPage {
  texts: PlacedText[];
  pictures: DrawnPicture[];
  height: number;
}

/** The share of a page's height that its header takes, and its footer. */
const MARGIN = 0.15;
const LETTERHEAD_START = 0.1;
const FEWEST_LETTERS_ON_STATIONERY = 40;
/** Only the widest are judged. */
const MOST_PICTURES = 50;

/** A letterhead takes little of the page's height, however fine its pixels. */
export function isPageSized({ pixels, top, bottom }: DrawnPicture): boolean {
  return !isBannerSized(pixels) && bottom - top > TALLEST_LETTERHEAD;
}

/** Stationery, a watermark, or a scan under its recognised text. */
function isBackground({ left, right, top, bottom }: DrawnPicture, texts: PlacedText[]): boolean {
  const upon = texts.filter(({ x, y }) => x >= left && x < right && y > top && y < bottom);
  return upon.reduce((sum, { text }) => sum + text.length, 0) >= FEWEST_LETTERS_ON_STATIONERY;
}

export function pagePictureOmissions(pages: IllustratedPage[]): Omission[] {
  if (pages.every((page) => page.pictures.length === 0)) return [];
  const pictures: DocumentPicture[] = [];
  // What starts high on the first page is a letterhead, there and wherever it is repeated.
  const tops = pages[0]?.pictures.map(({ top }) => Math.round(top));
  const letterheads = new Set(tops?.filter((top) => top < (pages[0]?.height ?? 0) * LETTERHEAD_START));
  const lines = pages.flatMap(({ texts, pictures: drawn, height }) => {
    const widest = drawn.toSorted((a, b) => b.right - b.left - (a.right - a.left)).slice(0, MOST_PICTURES);
    const marks = widest
      .filter((picture) => !isBackground(picture, texts))
      .map(({ pixels, left, right, top, bottom }) => {
        const place =
          letterheads.has(Math.round(top)) || bottom < height * MARGIN || top > height * (1 - MARGIN)
            ? 'margin'
            : undefined;
        const index =
          pictures.push({ pixels, shown: { width: right - left, height: bottom - top }, place }) - 1;
        return { text: pictureMark(index), x: Infinity, y: top, width: 0, height: 1 };
      });
    return linesOf([...texts, ...marks]).map((line) => line.map(({ text }) => text).join(' '));
  });
  return pictureOmissions(lines.join('\n'), pictures);
}

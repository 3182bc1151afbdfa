import { OPS, Util, type PDFPageProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { struck } from '../../text/table-text.js';
import type { PictureSize } from '../pictures.js';
import type { Area, PlacedText } from './placed-text.js';
import { areaOf, placed, shapesOf, type Shape } from './shapes.js';

/** A thin horizontal line, in the same coordinates as `PlacedText`. */
export interface Stroke {
  left: number;
  right: number;
  y: number;
}

export interface DrawnPicture extends Area {
  pixels: PictureSize;
}

export interface Drawings {
  strokes: Stroke[];
  shapes: Shape[];
  pictures: DrawnPicture[];
  /** It has a picture, or enough shapes to be lettering: without text, such a page is still not blank. */
  hasInk: boolean;
}

const PAINTS_PICTURE = [OPS.paintImageXObject, OPS.paintInlineImageXObject, OPS.paintImageMaskXObject];
const OUTLINES = [
  OPS.stroke,
  OPS.closeStroke,
  OPS.fillStroke,
  OPS.eoFillStroke,
  OPS.closeFillStroke,
  OPS.closeEOFillStroke,
];
const THICKEST_STROKE = 2;

function strokeOf(bounds: ArrayLike<number> | null, matrix: number[]): Stroke[] {
  const [a = 1, b = 0, c = 0, d = 1, e = 0, f = 0] = matrix;
  const [x1 = 0, y1 = 0, x2 = 0, y2 = 0] = Array.from(bounds ?? []);
  const xs = [a * x1 + c * y1 + e, a * x2 + c * y2 + e];
  const [top, bottom] = [b * x1 + d * y1 + f, b * x2 + d * y2 + f];
  const stroke = { left: Math.min(...xs), right: Math.max(...xs), y: (top + bottom) / 2 };
  return Math.abs(top - bottom) <= THICKEST_STROKE && stroke.right - stroke.left > THICKEST_STROKE
    ? [stroke]
    : [];
}

export async function drawingsOf(page: PDFPageProxy): Promise<Drawings> {
  // Mode 0 leaves out the annotations, which have coordinates of their own.
  const { fnArray, argsArray } = await page.getOperatorList({ annotationMode: 0 });
  const drawings: Drawings = { strokes: [], shapes: [], pictures: [], hasInk: false };
  const saved: number[][] = [];
  let matrix = page.getViewport({ scale: 1 }).transform;
  fnArray.forEach((operation, index) => {
    const args = argsArray[index] as unknown[];
    if (operation === OPS.save || operation === OPS.paintFormXObjectBegin) saved.push(matrix);
    if (operation === OPS.restore || operation === OPS.paintFormXObjectEnd) matrix = saved.pop() ?? matrix;
    if (operation === OPS.transform) matrix = Util.transform(matrix, args) as number[];
    if (operation === OPS.paintFormXObjectBegin && args[0])
      matrix = Util.transform(matrix, args[0]) as number[];
    if (operation === OPS.constructPath) {
      const [paint, [path], bounds] = args as [number, [Float32Array | null], Float32Array | null];
      drawings.strokes.push(...strokeOf(bounds, matrix));
      // A path that is not painted only clips.
      const shapes = path && paint !== OPS.endPath ? shapesOf(path, matrix, OUTLINES.includes(paint)) : [];
      for (const shape of shapes) drawings.shapes.push(shape);
    }
    if (PAINTS_PICTURE.includes(operation)) {
      const [picture, width, height] = args as [PictureSize, number?, number?];
      const pixels = { width: width ?? picture.width, height: height ?? picture.height };
      drawings.pictures.push({ pixels, ...areaOf([placed([0, 0], matrix), placed([1, 1], matrix)]) });
    }
  });
  drawings.hasInk =
    drawings.pictures.length > 0 ||
    fnArray.filter((operation) => operation === OPS.constructPath).length > 20;
  return drawings;
}

/**
 * A PDF has no struck-out text, only lines drawn across it. Letters have no places of their own either,
 * so where a line covers part of a run, the words under it are not known: `isPartlyStruck`.
 */
export function withStrikeOuts(
  texts: PlacedText[],
  strokes: Stroke[],
): { texts: PlacedText[]; isPartlyStruck: boolean } {
  let isPartlyStruck = false;
  const marked = texts.map((text) => {
    const { x, y, width, height } = text;
    const across = strokes.filter((stroke) => y - stroke.y > height * 0.18 && y - stroke.y < height * 0.5);
    const covered = across.reduce(
      (sum, { left, right }) => sum + Math.max(0, Math.min(right, x + width) - Math.max(left, x)),
      0,
    );
    if (covered < Math.min(height / 3, width / 2)) return text;
    if (width - covered < height / 2) return { ...text, text: struck(text.text) };
    isPartlyStruck = true;
    return text;
  });
  return { texts: marked, isPartlyStruck };
}

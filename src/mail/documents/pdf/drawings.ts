import { OPS, Util, type PageViewport, type PDFPageProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
import type { PictureSize } from '../pictures.js';
import type { Area } from './placed-text.js';
import { areaOf, placed, shapesOf, type Shape } from './shapes.js';

export interface DrawnPicture extends Area {
  pixels: PictureSize;
}

export interface Drawings {
  shapes: Shape[];
  pictures: DrawnPicture[];
  /** It has a picture, or enough shapes to be lettering: without text, such a page is still not blank. */
  hasInk: boolean;
  /** pdf.js gives content that is lost or broken as none at all. A blank page nearly always has some. */
  isEmpty: boolean;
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

export async function drawingsOf(page: PDFPageProxy, viewport: PageViewport): Promise<Drawings> {
  // Mode 0 leaves out the annotations, which have coordinates of their own.
  const { fnArray, argsArray } = await page.getOperatorList({ annotationMode: 0 });
  const drawings: Drawings = { shapes: [], pictures: [], hasInk: false, isEmpty: fnArray.length === 0 };
  const saved: number[][] = [];
  let matrix = viewport.transform;
  fnArray.forEach((operation, index) => {
    const args = argsArray[index] as unknown[];
    if (operation === OPS.save || operation === OPS.paintFormXObjectBegin) saved.push(matrix);
    if (operation === OPS.restore || operation === OPS.paintFormXObjectEnd) matrix = saved.pop() ?? matrix;
    if (operation === OPS.transform) matrix = Util.transform(matrix, args) as number[];
    if (operation === OPS.paintFormXObjectBegin && args[0])
      matrix = Util.transform(matrix, args[0]) as number[];
    if (operation === OPS.constructPath) {
      const [paint, [path]] = args as [number, [Float32Array | null]];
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

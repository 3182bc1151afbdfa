// What was typed, noted or drawn onto a page is not part of the page's own content.
import type { PageViewport, PDFPageProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { tickBox } from '../../text/symbol-fonts.js';
import type { PlacedNote } from './notes.js';
import { LEADER, overlap, type Area, type PlacedText } from './placed-text.js';
import { areaOf, placed } from './shapes.js';
import { strokeThrough, type Stroke } from './strike-outs.js';

interface Annotation {
  subtype: string;
  rect: number[];
  /** Four corners for each line of the marked words. */
  quadPoints?: Float32Array | null;
  lineCoordinates?: number[];
  hidden?: boolean;
  pushButton?: boolean;
  fieldType?: string;
  fieldValue?: unknown;
  exportValue?: string;
  buttonValue?: string;
  options?: { exportValue: string; displayValue: string }[];
  contentsObj?: { str: string };
}

export interface Annotations {
  texts: PlacedText[];
  strokes: Stroke[];
  notes: PlacedNote[];
  /** Pen strokes and slanted lines. */
  scribbles: Area[];
  hasFile: boolean;
}

/** A pop-up repeats the comment that it belongs to, and the others' contents are no comments. */
const NO_COMMENT = /^(?:Popup|Link|Widget|FreeText)$/;
const SCRIBBLE = /^(?:Ink|Line|PolyLine)$/;
const TALLEST_LEVEL_LINE = 3;

function shownText(annotation: Annotation): string {
  const { subtype, fieldType, fieldValue, exportValue, buttonValue, options = [] } = annotation;
  if (annotation.hidden || annotation.pushButton) return '';
  if (fieldType === 'Btn') return tickBox(fieldValue === (exportValue ?? buttonValue));
  if (subtype === 'FreeText') return annotation.contentsObj?.str ?? '';
  return [fieldValue]
    .flat()
    .filter((value) => typeof value === 'string')
    .map((value) => options.find((option) => option.exportValue === value)?.displayValue ?? value)
    .join(', ');
}

/** `corners` are pairs of coordinates, in the page's own space. */
function areaAt(corners: ArrayLike<number>, { transform }: PageViewport): Area {
  return areaOf(
    Array.from({ length: corners.length / 2 }, (_, at) =>
      placed([corners[2 * at] ?? 0, corners[2 * at + 1] ?? 0], transform),
    ),
  );
}

function struckAreas(
  { subtype, rect, quadPoints, lineCoordinates }: Annotation,
  viewport: PageViewport,
): Area[] {
  if (lineCoordinates)
    return [areaAt(lineCoordinates, viewport)].filter(
      ({ top, bottom }) => bottom - top <= TALLEST_LEVEL_LINE,
    );
  if (subtype !== 'StrikeOut') return [];
  if (!quadPoints) return [areaAt(rect, viewport)];
  return Array.from({ length: quadPoints.length / 8 }, (_, line) =>
    areaAt(quadPoints.subarray(8 * line, 8 * line + 8), viewport),
  );
}

export async function annotationsOf(page: PDFPageProxy, viewport: PageViewport): Promise<Annotations> {
  const found: Annotations = { texts: [], strokes: [], notes: [], scribbles: [], hasFile: false };
  for (const annotation of (await page.getAnnotations()) as Annotation[]) {
    const { subtype, contentsObj } = annotation;
    const area = areaAt(annotation.rect, viewport);
    const { left: x, right, top, bottom } = area;
    const [text, height] = [shownText(annotation), bottom - top];
    if (text.trim())
      found.texts.push({
        text,
        x,
        y: bottom - height / 4,
        width: right - x,
        height: Math.min(height, 14) || 10,
      });
    if (contentsObj?.str && !NO_COMMENT.test(subtype)) found.notes.push({ text: contentsObj.str, x, y: top });
    const struck = struckAreas(annotation, viewport);
    for (const line of struck) found.strokes.push(strokeThrough(line));
    if (struck.length === 0 && SCRIBBLE.test(subtype)) found.scribbles.push(area);
    found.hasFile ||= subtype === 'FileAttachment';
  }
  return found;
}

/** A signature stands on a blank or a dotted line. Anything drawn across words may change them. */
export function isScribbledOn({ text, x, y, width, height }: PlacedText, scribbles: Area[]): boolean {
  const isAcross = (area: Area): boolean =>
    overlap(area, { left: x, right: x + width }) > 0 &&
    area.top < y - height / 5 &&
    area.bottom > y - height / 2;
  return scribbles.some(isAcross) && !LEADER.test(text);
}

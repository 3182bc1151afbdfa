import { struck } from '../../text/table-text.js';
import type { Area, PlacedText, Span } from './placed-text.js';

/** A thin horizontal line, in the same coordinates as `PlacedText`. */
export interface Stroke extends Span {
  y: number;
}

const THICKEST = 2;

export const strokeThrough = ({ left, right, top, bottom }: Area): Stroke => ({
  left,
  right,
  y: (top + bottom) / 2,
});

export function strokesAmong(shapes: Area[]): Stroke[] {
  return shapes
    .filter(({ left, right, top, bottom }) => bottom - top <= THICKEST && right - left > THICKEST)
    .map(strokeThrough);
}

/** A double line covers no more than a single one. */
function coveredWidth({ x, y, width, height }: PlacedText, strokes: Stroke[]): number {
  const across = strokes.filter((stroke) => y - stroke.y > height * 0.18 && y - stroke.y < height * 0.5);
  let [covered, reached] = [0, x];
  for (const { left, right } of across.sort((a, b) => a.left - b.left)) {
    const end = Math.min(right, x + width);
    covered += Math.max(0, end - Math.max(left, reached));
    reached = Math.max(reached, end);
  }
  return covered;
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
    const { width, height } = text;
    const covered = coveredWidth(text, strokes);
    if (covered === 0 || covered < Math.min(height / 3, width / 2)) return text;
    if (width - covered < height / 2) return { ...text, text: struck(text.text) };
    isPartlyStruck = true;
    return text;
  });
  return { texts: marked, isPartlyStruck };
}

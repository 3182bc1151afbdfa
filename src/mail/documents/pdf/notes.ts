import { note, struck } from '../../text/table-text.js';
import { cellsOf, linesOf, type Cell, type PlacedText } from './placed-text.js';

/** A comment, at the top left corner of its icon or of the words that it marks. */
export interface PlacedNote {
  text: string;
  x: number;
  y: number;
}

function distance({ x, y }: PlacedNote, cell: Cell): number {
  return Math.abs(cell.y - cell.height - y) * 10 + Math.max(0, cell.left - x, x - cell.right);
}

/** Each note joins the nearest cell. As a cell of its own, it would shift the columns. */
export function withNotes(texts: PlacedText[], notes: PlacedNote[]): PlacedText[] {
  if (notes.length === 0) return texts;
  const cells = linesOf(texts).flatMap((line) => cellsOf(line));
  if (cells.length === 0)
    return notes.map(({ text, x, y }) => ({ text: note(text), x, y, width: 1, height: 10 }));
  const added = new Map<PlacedText | undefined, string>();
  for (const each of notes) {
    const nearest = cells.reduce((best, cell) => (distance(each, cell) < distance(each, best) ? cell : best));
    // Some programs copy the words that they strike out into the comment.
    if (nearest.text.includes(struck(each.text.trim()))) continue;
    const run = nearest.runs.at(-1);
    added.set(run, (added.get(run) ?? '') + note(each.text));
  }
  return texts.map((run) => ({ ...run, text: run.text + (added.get(run) ?? '') }));
}

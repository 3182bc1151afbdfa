/** In points, with y growing downwards. */
export interface Area {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

export type Span = Pick<Area, 'left' | 'right'>;

/** A run of text on a page. `y` is its baseline. */
export interface PlacedText {
  text: string;
  x: number;
  y: number;
  width: number;
  height: number;
  /** The upright rules on both sides of it. */
  walls?: Span;
  /** It is known to start a cell, however close it stands to the last. */
  startsCell?: boolean;
  /** For a cell that is merged downwards: how many lines it spans, with its own. */
  rowSpan?: number;
}

/** Runs that stand close together on one line. */
export interface Cell extends Span {
  text: string;
  y: number;
  height: number;
  walls?: Span;
  runs: PlacedText[];
}

/** In letter heights: a wider gap than this parts two cells, and a narrower one than that is no space. */
const CELL_GAP = 0.9;
const WORD_GAP = 0.15;

/** The line that a form leaves for a value. */
export const LEADER = /_{3}|\.{4}|…/;

/** The height at which it counts as above or below a rule. */
export const middleOf = ({ y, height }: PlacedText): number => y - height / 3;

export const overlap = (a: Span, b: Span): number => Math.min(a.right, b.right) - Math.max(a.left, b.left);

export function isLevel(a: Cell | PlacedText, b: Cell | PlacedText): boolean {
  return Math.abs(a.y - b.y) < Math.max(a.height, b.height) / 2;
}

/** Groups neighbours. `belongs` is asked of each item and the group before it. */
export function grouped<T>(items: T[], belongs: (item: T, last: T, group: T[]) => boolean): T[][] {
  const groups: T[][] = [];
  for (const item of items) {
    const group = groups.at(-1);
    const last = group?.at(-1);
    if (group && last !== undefined && belongs(item, last, group)) group.push(item);
    else groups.push([item]);
  }
  return groups;
}

/** From top to bottom, and each from left to right. */
export function linesOf(texts: PlacedText[]): PlacedText[][] {
  const sorted = texts.toSorted((a, b) => a.y - b.y);
  // Large letters are level with several lines of small ones, which must stay apart.
  const lines = grouped(sorted, (text, last, [first = last]) => isLevel(text, first) && isLevel(text, last));
  return lines.map((line) => line.sort((a, b) => a.x - b.x));
}

type Parting = (cell: Cell, run: PlacedText) => boolean;

/** Takes the runs in the order given. `areApart` may part what no gap and no rule does. */
export function cellsOf(runs: PlacedText[], areApart: Parting = () => false): Cell[] {
  const cells: Cell[] = [];
  for (const run of runs) {
    const { text, x, y, width, height, walls } = run;
    const cell = cells.at(-1);
    const gap = cell ? (x - cell.right) / height : Infinity;
    if (
      !cell ||
      run.startsCell ||
      gap > CELL_GAP ||
      walls?.left !== cell.walls?.left ||
      areApart(cell, run)
    ) {
      cells.push({ text, left: x, right: x + width, y, height, walls, runs: [run] });
      continue;
    }
    cell.runs.push(run);
    // Bold is sometimes made by printing the same text twice.
    if (gap <= -0.5 && cell.text.endsWith(text)) continue;
    cell.text += gap > WORD_GAP || gap < -1 ? ` ${text}` : text;
    cell.right = x + width;
  }
  return cells;
}

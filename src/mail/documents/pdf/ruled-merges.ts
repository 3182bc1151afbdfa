// A cell is merged downwards where a rule parts the cells beside it and does not cross it.
import { stackOf } from './cell-stacks.js';
import { cellsOf, linesOf, middleOf, overlap, type PlacedText, type Span } from './placed-text.js';
import { isBetweenWalls, reaches, type Rule, type Rules } from './rules.js';
import { unwrapped } from './wrapped-cells.js';

/** The rules around a merged cell. */
interface Frame {
  /** From top to bottom: its own, and between them those of the rows that it spans. */
  levels: number[];
  table: Span;
}

export interface MergedCell extends Frame {
  run: PlacedText;
}

/** More is a block of prose beside a table. */
const MOST_LINES = 4;
/** In points: a thick rule may reach this far past a corner. */
const NEAR = 3;

const runsOver = ({ from, to }: Rule, { left, right }: Span): boolean =>
  overlap({ left: from, right: to }, { left, right }) > NEAR;

/** Null for a cell of one row, and for a box with a table inside it. `borders` run from wall to wall. */
function frameOf(top: Rule, own: Rule[], walls: Span, borders: Rule[]): Frame | null {
  const bottom = own.find(({ at }) => at > top.at);
  if (!bottom) return null;
  const table = {
    left: Math.min(...own.map(({ from }) => from)),
    right: Math.max(...own.map(({ to }) => to)),
  };
  const inner = borders.filter(
    (rule) => rule.at > top.at + NEAR && rule.at < bottom.at - NEAR && runsOver(rule, table),
  );
  if (inner.length === 0 || inner.some((rule) => runsOver(rule, walls))) return null;
  return { levels: [top, ...inner, bottom].map(({ at }) => at), table };
}

/** The runs of each merged cell. */
function framedRuns(texts: PlacedText[], { level, upright }: Rules): Map<Frame, PlacedText[]> {
  const borders = level.filter((rule) => isBetweenWalls(rule, upright));
  const frames = new Map<string, Frame | null>();
  const runs = new Map<Frame, PlacedText[]>();
  for (const text of texts) {
    const { walls } = text;
    const wall = upright.find((rule) => rule.at === walls?.left && reaches(rule, middleOf(text)));
    if (!walls || !wall) continue;
    const own = level.filter(
      (rule) => reaches(wall, rule.at) && reaches(rule, walls.left) && reaches(rule, walls.right),
    );
    const top = own.findLast(({ at }) => at <= middleOf(text));
    if (!top) continue;
    const key = `${walls.left} ${walls.right} ${top.at}`;
    if (!frames.has(key)) frames.set(key, frameOf(top, own, walls, borders));
    const frame = frames.get(key);
    if (frame && !runs.get(frame)?.push(text)) runs.set(frame, [text]);
  }
  return runs;
}

/** For each row with text that a frame spans, the baselines of its lines. */
function rowsIn({ levels, table }: Frame, texts: PlacedText[]): number[][] {
  const isWithin = (text: PlacedText, top = 0, bottom = 0): boolean =>
    middleOf(text) >= top && middleOf(text) < bottom && text.x >= table.left && text.x < table.right;
  const spanned = texts.filter((text) => isWithin(text, levels[0], levels.at(-1)));
  return levels
    .slice(1)
    .map((bottom, row) => linesOf(spanned.filter((text) => isWithin(text, levels[row], bottom))))
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.map(([first]) => first?.y ?? 0));
}

/** Takes the merged cells out, because their text stands anywhere among the rows that they span. */
export function takeMergedCells(
  texts: PlacedText[],
  rules: Rules,
): { rest: PlacedText[]; merged: MergedCell[] } {
  const framed = framedRuns(texts, rules);
  const inFrames = new Set([...framed.values()].flat());
  const plain = texts.filter((text) => !inFrames.has(text));
  const taken = new Set<PlacedText>();
  const merged = [...framed].flatMap(([frame, runs]): MergedCell[] => {
    const lines = linesOf(runs).flatMap((line) => cellsOf(line));
    const rows = rowsIn(frame, plain);
    // A column may lack its rules and still have a value for each row.
    const isList =
      lines.length > 1 && lines.every(({ y }, index) => Math.abs(y - (rows[index]?.[0] ?? Infinity)) < 1);
    const run = rows.length > 0 && lines.length <= MOST_LINES && !isList && unwrapped(stackOf(lines));
    if (!run) return [];
    for (const each of runs) taken.add(each);
    return [{ ...frame, run }];
  });
  return { rest: texts.filter((text) => !taken.has(text)), merged };
}

/** Puts each into its first row. It spans the others only if each of them is one line of the page. */
export function withMergedRuns(texts: PlacedText[], merged: MergedCell[]): PlacedText[] {
  const runs = merged.map(({ run, ...frame }) => {
    const rows = rowsIn(frame, texts);
    const lines = rowsIn({ ...frame, table: { left: -Infinity, right: Infinity } }, texts).flat();
    return { ...run, y: rows[0]?.[0] ?? run.y, rowSpan: lines.length === rows.length ? rows.length : 1 };
  });
  return [...texts, ...runs];
}

// The lines of a page's tables.
import { grouped, type Area, type PlacedText } from './placed-text.js';
import { sidesOf, type Shape } from './shapes.js';

/** It lies `at` one coordinate, and runs `from` and `to` along the other. */
export interface Rule {
  at: number;
  from: number;
  to: number;
}

export interface Rules {
  /** From top to bottom. */
  level: Rule[];
  /** From left to right. */
  upright: Rule[];
}

const THICKEST = 2.5;
/** Anything shorter underlines a word. */
const SHORTEST_LEVEL = 100;
const SHORTEST_UPRIGHT = 9;
/** More than this is a drawing. */
const MOST_RULES = 600;

/** Word draws a border cell by cell. */
function joined(pieces: Rule[], shortest: number): Rule[] {
  const lines = grouped(
    pieces.toSorted((a, b) => a.at - b.at),
    (piece, last, [first = last]) => piece.at - first.at < 1,
  );
  const rules: Rule[] = [];
  for (const line of lines) {
    let rule: Rule | undefined;
    for (const piece of line.sort((a, b) => a.from - b.from)) {
      if (rule && piece.from - rule.to <= THICKEST) rule.to = Math.max(rule.to, piece.to);
      else rules.push((rule = { ...piece }));
    }
  }
  const long = rules.filter(({ from, to }) => to - from >= shortest);
  return long.length > MOST_RULES ? [] : long;
}

/** The edges of a filled shape are no rules, because Word shades a cell line by line. */
export function rulesOf(shapes: Shape[]): Rules {
  const areas = shapes.flatMap((shape): Area[] => (shape.isOutline ? sidesOf(shape) : [shape]));
  const level = areas
    .filter(({ top, bottom }) => bottom - top <= THICKEST)
    .map(({ left, right, top }) => ({ at: top, from: left, to: right }));
  const upright = areas
    .filter(({ left, right }) => right - left <= THICKEST)
    .map(({ left, top, bottom }) => ({ at: left, from: top, to: bottom }));
  return { level: joined(level, SHORTEST_LEVEL), upright: joined(upright, SHORTEST_UPRIGHT) };
}

export function withWalls(texts: PlacedText[], { upright }: Rules): PlacedText[] {
  return texts.map((text) => {
    const [x, y] = [text.x + Math.min(text.width, text.height) / 2, text.y - text.height / 3];
    const beside = upright.filter(({ from, to }) => from <= y && y <= to);
    const [left, right] = [beside.findLast(({ at }) => at <= x), beside.find(({ at }) => at > x)];
    return left && right ? { ...text, walls: { left: left.at, right: right.at } } : text;
  });
}

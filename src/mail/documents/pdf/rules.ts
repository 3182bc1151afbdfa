// The lines of a page's tables.
import { grouped, middleOf, type Area, type PlacedText } from './placed-text.js';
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
/** Anything shorter underlines a word, unless it runs from one upright rule to another. */
const SHORTEST_LEVEL = 100;
const SHORTEST = 9;
/** More than this is a drawing. */
const MOST_RULES = 600;

/** Word draws a border cell by cell. */
function joined(pieces: Rule[], isRule: (line: Rule) => boolean = () => true): Rule[] {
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
  const long = rules.filter((rule) => rule.to - rule.from >= SHORTEST && isRule(rule));
  return long.length > MOST_RULES ? [] : long;
}

/** Whether a rule runs as far as this, on its own axis. */
export const reaches = ({ from, to }: Rule, place: number): boolean =>
  from - THICKEST <= place && place <= to + THICKEST;

export function isBetweenWalls({ at, from, to }: Rule, upright: Rule[]): boolean {
  return [from, to].every((end) =>
    upright.some((wall) => Math.abs(wall.at - end) <= THICKEST && reaches(wall, at)),
  );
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
  const walls = joined(upright);
  const isRule = (line: Rule): boolean =>
    line.to - line.from >= SHORTEST_LEVEL || isBetweenWalls(line, walls);
  return { level: joined(level, isRule), upright: walls };
}

export function withWalls(texts: PlacedText[], { upright }: Rules): PlacedText[] {
  return texts.map((text) => {
    const [x, y] = [text.x + Math.min(text.width, text.height) / 2, middleOf(text)];
    const beside = upright.filter(({ from, to }) => from <= y && y <= to);
    const [left, right] = [beside.findLast(({ at }) => at <= x), beside.find(({ at }) => at > x)];
    return left && right ? { ...text, walls: { left: left.at, right: right.at } } : text;
  });
}

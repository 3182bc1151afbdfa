// A printed form's tick box is a small square, with a cross or a tick drawn or typed into it.
import { tickBox } from '../../text/symbol-fonts.js';
import type { Area, PlacedText } from './placed-text.js';
import { sidesOf, type Shape } from './shapes.js';

const [SMALLEST, LARGEST] = [5, 16];
/** More than this is squared paper. */
const MOST_BOXES = 300;
const TICK = /^[xXvV/√✓✔✗✘×☑]$/;

export function isSquare(shape: Shape): boolean {
  const [width, height] = [shape.right - shape.left, shape.bottom - shape.top];
  if (!shape.isOutline || width < SMALLEST || width > LARGEST || Math.abs(width - height) > 1.5) return false;
  const isUpright = ({ left, right, top, bottom }: Area): boolean => right - left < 0.5 || bottom - top < 0.5;
  return shape.points.length >= 5 && sidesOf(shape).every(isUpright);
}

function holds(box: Area, { left, right, top, bottom }: Area): boolean {
  const [x, y] = [(left + right) / 2, (top + bottom) / 2];
  return x > box.left && x < box.right && y > box.top && y < box.bottom;
}

function lettersOf({ x, y, width, height }: PlacedText): Area {
  return { left: x, right: x + width, top: y - height * 0.7, bottom: y };
}

/** A filled square may be the box's own background. */
function isMark(shape: Shape, box: Area): boolean {
  const [width, boxWidth] = [shape.right - shape.left, box.right - box.left];
  const isGround = width > boxWidth * 0.8 && isSquare({ ...shape, isOutline: true });
  return !isGround && width < LARGEST * 1.5 && holds(box, shape);
}

/** Squares side by side take one letter or digit each. */
function touch(a: Area, b: Area): boolean {
  return Math.abs(a.top - b.top) < 1 && Math.min(Math.abs(a.left - b.right), Math.abs(a.right - b.left)) < 3;
}

export function withDrawnBoxes(texts: PlacedText[], shapes: Shape[]): PlacedText[] {
  const squares = shapes.filter(isSquare);
  if (squares.length === 0 || squares.length > MOST_BOXES) return texts;
  const typed = new Set<PlacedText>();
  const boxes = squares.flatMap((box, index): PlacedText[] => {
    if (squares.some((other, at) => touch(box, other) || (at < index && holds(other, box)))) return [];
    const inside = texts.filter((text) => holds(box, lettersOf(text)));
    const label = texts.find(({ y }) => y > box.top + 2 && y < box.bottom + 3);
    if (!label || !inside.every(({ text }) => TICK.test(text.trim()))) return [];
    for (const text of inside) typed.add(text);
    const text = tickBox(inside.length > 0 || shapes.some((shape) => isMark(shape, box)));
    return [{ text, x: box.left, y: label.y, width: box.right - box.left, height: label.height }];
  });
  return [...texts.filter((text) => !typed.has(text)), ...boxes];
}

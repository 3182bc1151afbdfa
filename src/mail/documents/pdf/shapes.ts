import type { Area } from './placed-text.js';

type Point = [number, number];

/** One unbroken part of a path. A curve counts as a line to its end. */
export interface Shape extends Area {
  points: Point[];
  isOutline: boolean;
}

/** How many numbers follow each of pdf.js's steps: move, line, cubic curve, quadratic curve, close. */
const STEP_SIZES = [2, 2, 6, 4, 0];

export function placed([x, y]: Point, [a = 1, b = 0, c = 0, d = 1, e = 0, f = 0]: number[]): Point {
  return [a * x + c * y + e, b * x + d * y + f];
}

export function areaOf(points: Point[]): Area {
  const area = { left: Infinity, right: -Infinity, top: Infinity, bottom: -Infinity };
  for (const [x, y] of points) {
    area.left = Math.min(area.left, x);
    area.right = Math.max(area.right, x);
    area.top = Math.min(area.top, y);
    area.bottom = Math.max(area.bottom, y);
  }
  return area;
}

export function shapesOf(path: ArrayLike<number>, matrix: number[], isOutline: boolean): Shape[] {
  const parts: Point[][] = [];
  for (let at = 0; at < path.length; at++) {
    const step = path[at] ?? 0;
    const size = STEP_SIZES[step] ?? 0;
    at += size;
    if (step === 0) parts.push([]);
    const part = parts.at(-1);
    const point = size ? placed([path[at - 1] ?? 0, path[at] ?? 0], matrix) : part?.[0];
    if (point) part?.push(point);
  }
  return parts
    .filter((points) => points.length > 1)
    .map((points) => ({ ...areaOf(points), points, isOutline }));
}

export function sidesOf({ points }: Shape): Area[] {
  return points.slice(1).map((point, index) => areaOf([points[index] ?? point, point]));
}

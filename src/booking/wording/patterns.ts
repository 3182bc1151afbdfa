// Vocabulary is written as pattern sources, to be matched against folded text.
// A space in a source stands for an optional gap, so "check in" also finds "checkin" and "check - in".
import { foldScript } from './fold.js';

export interface Span {
  start: number;
  end: number;
}

export const raw = String.raw;

const GAP = raw`[\s_-]{0,3}`;

function alternatives(list: string): string {
  return foldScript(list.trim())
    .split(/,\s+/)
    .map((entry) => entry.replaceAll(' ', GAP))
    .join('|');
}

/**
 * Any entry of two lists, each separated by a comma and a space. Latin entries match whole words only;
 * the others are for scripts that put no space between words. Earlier entries win.
 */
export function anyOf(latin: string, unspaced = ''): string {
  const sources = [
    latin && `(?<![a-z])(?:${alternatives(latin)})(?![a-z])`,
    unspaced && alternatives(unspaced),
  ];
  return `(?:${sources.filter(Boolean).join('|')})`;
}

export function pattern(source: string, flags = ''): RegExp {
  return new RegExp(foldScript(source), flags);
}

/** A test for `anyOf` the two lists. */
export function cue(latin: string, unspaced = ''): RegExp {
  return new RegExp(anyOf(latin, unspaced));
}

/** Like `matchAll` for a global pattern, without the cost of copying it for every line. */
export function matchesOf(global: RegExp, text: string): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  global.lastIndex = 0;
  for (let match = global.exec(text); match; match = global.exec(text)) {
    matches.push(match);
    if (match[0] === '') global.lastIndex++;
  }
  return matches;
}

export function spanOf(match: RegExpExecArray): Span {
  return { start: match.index, end: match.index + match[0].length };
}

export function overlaps(one: Span, other: Span): boolean {
  return one.start < other.end && other.start < one.end;
}

export function byStart(one: Span, other: Span): number {
  return one.start - other.start;
}

/** Stands in for text that an earlier reader has taken. */
export const TAKEN = '░';

export function blankOut(text: string, spans: readonly Span[]): string {
  let result = '';
  for (const { start, end } of [...spans].sort(byStart)) {
    if (end <= result.length) continue;
    result += text.slice(result.length, Math.max(start, result.length));
    result += TAKEN.repeat(end - result.length);
  }
  return result + text.slice(result.length);
}

/** Look-arounds read a bounded window, which keeps every reader linear in the length of the text. */
export function textBefore(text: string, index: number, length = 48): string {
  return text.slice(Math.max(0, index - length), index);
}

export function textAfter(text: string, index: number, length = 48): string {
  return text.slice(index, index + length);
}

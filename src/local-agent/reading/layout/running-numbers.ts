// In "1 TWN Roe, 2 TWN Fenn, 3 SGL Vale" and in "TWN 1 Roe, TWN 2 Fenn", the numbers count the lines and not the rooms.
import { fold } from '../../../booking/wording/fold.js';
import { pattern, raw } from '../../../booking/wording/patterns.js';
import { ANY_KIND } from '../../../booking/wording/room-vocabulary.js';

interface Listed {
  index: number;
  kind: string;
  number: number;
  /** The line without its number. */
  text: string;
}

const NUMBER_FIRST = pattern(raw`^\s{0,8}(?<number>\d{1,3})\s{1,8}(?<kind>${ANY_KIND})\s+\S`, 'd');
const TYPE_FIRST = pattern(
  raw`^[\s*・-]{0,8}(?<kind>${ANY_KIND})\s?#?(?<number>\d{1,3}|[①-⑳])[\s:.)-]+(?!rooms?\b|rms?\b|[间室]|ห้อง)[^\s\d]`,
  'd',
);
const SHORTEST_LIST = 3;
const BEFORE_CIRCLED = '①'.charCodeAt(0) - 1;

/** By index, the lines of such lists without their numbers. Only a type that comes twice tells one from 1 SGL, 2 DBL, 3 TWN. */
export function withoutRunningNumbers(lines: string[]): Map<number, string> {
  const openings = lines.map((line) => (/[\d①-⑳]/.test(line.slice(0, 16)) ? fold(line.slice(0, 60)) : ''));
  const listedBy = (form: RegExp): Listed[] =>
    openings.flatMap((opening, index) => listed(form.exec(opening), lines[index] ?? '', index));
  const throughout = runsIn(listedBy(NUMBER_FIRST)).filter(
    (run) => run.length >= SHORTEST_LIST && new Set(run.map(({ kind }) => kind)).size < run.length,
  );
  const typeFirst = listedBy(TYPE_FIRST);
  const byType = [...new Set(typeFirst.map(({ kind }) => kind))].flatMap((kind) =>
    runsIn(typeFirst.filter((each) => each.kind === kind)),
  );
  const lists = [...throughout, ...(byType.some((run) => run.length > 1) ? byType : [])];
  return new Map(lists.flat().map(({ index, text }) => [index, text]));
}

function listed(match: RegExpExecArray | null, line: string, index: number): Listed[] {
  const { kind, number } = match?.groups ?? {};
  const [start, end] = match?.indices?.groups?.number ?? [];
  if (!kind || !number) return [];
  const text = `${line.slice(0, start)} ${line.slice(end)}`.trim();
  return [{ index, kind, number: Number(number) || number.charCodeAt(0) - BEFORE_CIRCLED, text }];
}

/** The stretches that count up from one. */
function runsIn(items: Listed[]): Listed[][] {
  const runs: Listed[][] = [];
  for (const item of items) {
    if (item.number === 1) runs.push([]);
    if (runs.at(-1)?.length === item.number - 1) runs.at(-1)?.push(item);
  }
  return runs;
}

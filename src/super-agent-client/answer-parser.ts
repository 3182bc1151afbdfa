import { isDeepStrictEqual } from 'node:util';
import type { ZodType } from 'zod';
import { tryParseJson } from '../platform/json.js';

export type ParsedAnswer<Answer> = { answer: Answer; faults?: undefined } | { faults: string };

const MOST_FAULTS = 5;
const MOST_OBJECTS = 100;

/** Some chat templates open the `<think>` themselves, so only its end is in the answer. */
export function withoutReasoning(text: string): string {
  const end = text.indexOf('</think>');
  if (end >= 0) return text.slice(end + '</think>'.length).trimStart();
  return text.trimStart().startsWith('<think>') ? '' : text;
}

/** Each outermost `{…}` among the words. JSON holds no bare backtick, so a code fence ends a brace left open. */
function* bracedParts(text: string): Generator<string> {
  let start = 0;
  let depth = 0;
  let isInString = false;
  for (let at = 0; at < text.length; at++) {
    const char = text[at];
    if (isInString) {
      if (char === '\\') at++;
      else isInString = char !== '"' && char !== '\n';
    } else if (char === '"') isInString = depth > 0;
    else if (char === '`') depth = 0;
    else if (char === '{' && depth++ === 0) start = at;
    else if (char === '}' && depth > 0 && --depth === 0) yield text.slice(start, at + 1);
  }
}

/** What may be the answer, longest first. Plain JSON is taken whole, so text inside it is never unwrapped. */
function candidatesIn(text: string): unknown[] {
  const whole = tryParseJson(text);
  if (whole !== undefined) return [whole];
  const parts: string[] = [];
  for (const part of bracedParts(text.trimStart().startsWith('```') ? text : withoutReasoning(text))) {
    if (parts.push(part) > MOST_OBJECTS) return [];
  }
  return parts
    .sort((a, b) => b.length - a.length)
    .map((part) => tryParseJson(part))
    .filter((value) => value !== undefined);
}

export function parseAnswer<Answer>(text: string, schema: ZodType<Answer> | undefined): ParsedAnswer<Answer> {
  if (schema === undefined) {
    return { answer: (text.trimStart().startsWith('<think>') ? withoutReasoning(text) : text) as Answer };
  }
  const results = candidatesIn(text).map((value) => schema.safeParse(value));
  const [answer, ...others] = results.flatMap((result) => (result.success ? [result.data] : []));
  if (answer !== undefined) {
    // A draft and its correction both fit, and their order does not say which is meant.
    const isAlone = others.every((other) => isDeepStrictEqual(other, answer));
    return isAlone ? { answer } : { faults: 'it holds more than one answer' };
  }
  const faults = results[0]?.error?.issues
    .slice(0, MOST_FAULTS)
    .map(({ path, message }) => `${path.join('.') || 'answer'}: ${message}`);
  return { faults: faults?.join('; ') ?? 'it is not JSON' };
}

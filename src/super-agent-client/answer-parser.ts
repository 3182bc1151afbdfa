import type { ZodType } from 'zod';
import { tryParseJson } from '../platform/json.js';

export type ParsedAnswer<Answer> = { answer: Answer; faults?: undefined } | { faults: string };

const MOST_FAULTS = 5;

/** Some chat templates open the `<think>` themselves, so only its end is in the answer. */
export function withoutReasoning(text: string): string {
  const end = text.indexOf('</think>');
  if (end >= 0) return text.slice(end + '</think>'.length).trimStart();
  return text.trimStart().startsWith('<think>') ? '' : text;
}

/** From the most literal reading to the loosest, so that text inside a plain JSON answer is never unwrapped. */
function* readingsOf(text: string): Generator<string> {
  yield text;
  const answer = text.trimStart().startsWith('```') ? text : withoutReasoning(text);
  yield answer;
  const fenceStart = answer.indexOf('```');
  for (const fenceEnd of [answer.lastIndexOf('```'), answer.indexOf('```', fenceStart + 3)]) {
    if (fenceEnd > fenceStart) yield answer.slice(fenceStart + 3, fenceEnd).replace(/^json/i, '');
  }
  yield answer.slice(answer.indexOf('{'), answer.lastIndexOf('}') + 1);
}

export function parseAnswer<Answer>(text: string, schema: ZodType<Answer> | undefined): ParsedAnswer<Answer> {
  if (schema === undefined) {
    return { answer: (text.trimStart().startsWith('<think>') ? withoutReasoning(text) : text) as Answer };
  }
  for (const reading of readingsOf(text)) {
    const value = tryParseJson(reading);
    if (value === undefined) continue;
    const result = schema.safeParse(value);
    if (result.success) return { answer: result.data };
    const faults = result.error.issues.slice(0, MOST_FAULTS);
    return {
      faults: faults.map(({ path, message }) => `${path.join('.') || 'answer'}: ${message}`).join('; '),
    };
  }
  return { faults: 'it is not JSON' };
}

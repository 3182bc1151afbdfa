import { Decimal } from 'decimal.js';
import { type ApiError, validationError } from '../errors/errors.js';

export const MAX_JSON_DEPTH = 128;

const NUMBER = /-?\d+(?:\.\d+)?(?:[eE][+-]?\d+)?/y;
const PLAINLY_EXACT = /^(?:0|-?[1-9]\d{0,14})$/;
const LONGEST_NUMBER = 400;

/** JSON.parse, but refuses what would not come back as it went in. */
export function parseStrictJson(bytes: Buffer): unknown {
  let text: string;
  try {
    text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw refusal('invalid_encoding', 'The body is not valid UTF-8');
  }
  scan(text);
  try {
    return JSON.parse(text);
  } catch {
    throw refusal('invalid_json', 'The body is not valid JSON');
  }
}

function scan(text: string): void {
  let depth = 0;
  for (let at = 0; at < text.length; at++) {
    const char = text[at] as string;
    if (char === '"') {
      for (at++; at < text.length && text[at] !== '"'; at++) if (text[at] === '\\') at++;
    } else if (char === '[' || char === '{') {
      if (++depth > MAX_JSON_DEPTH)
        throw refusal('too_deep', `The body nests deeper than ${MAX_JSON_DEPTH} levels`);
    } else if (char === ']' || char === '}') {
      depth--;
    } else if (char === '-' || (char >= '0' && char <= '9')) {
      NUMBER.lastIndex = at;
      const literal = NUMBER.exec(text)?.[0];
      if (literal === undefined) continue;
      if (!survivesAsDouble(literal)) {
        throw refusal(
          'inexact_number',
          `The number ${literal.slice(0, 40)} cannot be kept exactly; send it as a string`,
        );
      }
      at += literal.length - 1;
    }
  }
}

function survivesAsDouble(literal: string): boolean {
  if (PLAINLY_EXACT.test(literal)) return true;
  const value = Number(literal);
  if (String(value) === literal) return true;
  if (!Number.isFinite(value) || literal.length > LONGEST_NUMBER) return false;
  // Negative zero would come back as 0, and so would a number too small for a double.
  if (value === 0) return /^0+(\.0+)?([eE]|$)/.test(literal);
  return new Decimal(literal).equals(String(value));
}

function refusal(code: string, message: string): ApiError {
  return validationError({ path: '', code, message });
}

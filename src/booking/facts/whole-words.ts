// Part of a word is another word: "Ann Lee" is not in "Joanna Leeson".
import { fold, squeeze } from '../wording/fold.js';

const LETTER = 'a-z\\u00c0-\\u024f';
const LATIN_WORD = new RegExp(`[${LETTER}]+`, 'g');
/** Airlines join the title to the name: "ZHANG/SANMR". */
const JOINED_TITLE = /(?:mrs?|ms|miss|mstr)$/;
const LONGEST_SOURCE = 800;

/** A pattern for the value with any spacing. Null for one that is empty or too long to be meant. */
export function spacedSource(value: string): string | null {
  const source = [...squeeze(value)].map((character) => character.replace(/[^a-z\d]/, '\\$&')).join('\\s*');
  return source !== '' && source.length < LONGEST_SOURCE ? source : null;
}

/** Whether each Latin word of the value is a whole word of the folded text, or the value is there but for spacing. */
export function inWholeWords(value: string, text: string): boolean {
  const words = new Set(text.match(LATIN_WORD)?.flatMap((word) => [word, word.replace(JOINED_TITLE, '')]));
  if ((fold(value).match(LATIN_WORD) ?? []).every((word) => words.has(word))) return true;
  const source = spacedSource(value);
  return source !== null && new RegExp(`(?<![${LETTER}])${source}(?![${LETTER}])`).test(text);
}

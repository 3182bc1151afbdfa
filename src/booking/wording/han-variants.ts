// Vocabulary and a hotel's room names are written in one Han script, and mail comes in either.
import { Converter } from 'opencc-js/t2cn';

// The package's own types do not resolve under NodeNext.
const convert = Converter({ from: 'tw', to: 'cn' }) as (text: string) => string;
const known = new Map<string, string>();

/** One character at a time, so that the length never changes and a word reads the same in any company. */
export function simplified(text: string): string {
  return text.replace(/[\u4e00-\u9fff]/g, (character) => {
    const plain = known.get(character) ?? convert(character);
    known.set(character, plain);
    return plain.length === 1 ? plain : character;
  });
}

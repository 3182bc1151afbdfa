import libbase64 from 'libbase64';
import libmime from 'libmime';
import { decodeText } from '../text/decode-text.js';

const WORD = /=\?([\w.:-]{1,40})(?:\*[\w-]{1,20})?\?([bq])\?([^?]*)\?=/gi;

function bytesOfWord(encoding: string, text: string): Buffer {
  if (encoding.toLowerCase() === 'b') return libbase64.decode(text);
  const unescaped = Buffer.from(text.replaceAll('_', ' '))
    .toString('latin1')
    .replace(/=([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)));
  return Buffer.from(unescaped, 'latin1');
}

/** RFC 2047. Neighbouring words are joined as bytes, because senders split characters between them. */
export function decodeWords(text: string, bodyCharset: string | null = null): string {
  const runs: (string | { charset: string; chunks: Buffer[] })[] = [];
  let end = 0;
  for (const { 0: word, 1: charset = '', 2: encoding = '', 3: content = '', index } of text.matchAll(WORD)) {
    const between = text.slice(end, index);
    if (end === 0 || between.trim()) runs.push(between);
    const last = runs.at(-1);
    const bytes = bytesOfWord(encoding, content);
    if (typeof last === 'object' && last.charset === charset.toLowerCase()) last.chunks.push(bytes);
    else runs.push({ charset: charset.toLowerCase(), chunks: [bytes] });
    end = index + word.length;
  }
  const decoded = runs.map((run) =>
    typeof run === 'string' ? run : decodeText(Buffer.concat(run.chunks), run.charset, bodyCharset),
  );
  return decoded.join('') + text.slice(end);
}

/** Raw bytes in a header declare no charset; the body's is the best hint. */
export function decodeRawBytes(value: string, bodyCharset: string | null): string {
  return decodeText(Buffer.from(value, 'latin1'), bodyCharset);
}

export function parameterOf(value: string | undefined, name: string): string | undefined {
  return value?.toLowerCase().includes(name) ? libmime.parseHeaderValue(value).params[name] : undefined;
}

export interface Mailbox {
  address: string;
  name: string;
}

const ADDRESS = /[^\s<>(),;:"'[\]@][^\s<>(),;:"[\]@]{0,63}@[^\s<>(),;:"'[\]@]{1,255}/;
const LONGEST_ADDRESS_LIST = 16_384;

/** A display name may hold commas, or an address that is not the sender's. */
export function mailboxesOf(header: string): Mailbox[] {
  const entries = header.slice(0, LONGEST_ADDRESS_LIST).match(/(?:"(?:[^"\\]|\\.){0,300}"|[^,;])+/g) ?? [];
  return entries.flatMap((entry) => {
    const bare = entry.replace(/"(?:[^"\\]|\\.){0,300}"|\([^()]*\)/g, ' ');
    const bracketed = bare.match(/<[^<>]*>/g)?.at(-1);
    const address = ADDRESS.exec(bracketed ?? bare)?.[0] ?? ADDRESS.exec(decodeWords(entry))?.[0];
    if (!address) return [];
    const name = decodeWords(entry.replace(bracketed ?? address, '')).replace(/["\\()]/g, '');
    return { address, name: name.trim() };
  });
}

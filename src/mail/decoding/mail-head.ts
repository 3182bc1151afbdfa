import iconv from 'iconv-lite';
import { LIMITS } from '../limits.js';
import { utf16Of } from '../text/decode-text.js';

/** Lower-case names, and unfolded values with one character for each byte. */
export type Headers = Map<string, string[]>;

const HEADER_LINE = /^([!-9;-~]{1,100})[ \t]{0,8}:/;
const MAIL_HEADER =
  /^(?:from|to|cc|subject|date|sender|reply-to|message-id|received|return-path|delivered-to|mime-version|content-type|content-transfer-encoding)$/;
const BEFORE_HEADERS = /^(?:\xef\xbb\xbf)?\s*(?:>?From (?![ \t]*:)[^\r\n]*[\r\n]+)?/;

export function parseHeaders(block: string): Headers {
  const headers: Headers = new Map();
  const unfolded = block.replaceAll('\0', '').replace(/\r?\n(?=[ \t])/g, '');
  for (const line of unfolded.split(/[\r\n]+/)) {
    const [label, name] = HEADER_LINE.exec(line) ?? [];
    if (!label || !name) continue;
    const values = headers.get(name.toLowerCase()) ?? [];
    values.push(line.slice(label.length).replace(/^[ \t]+/, ''));
    headers.set(name.toLowerCase(), values);
  }
  return headers;
}

/** Undoes what saving a mail does to it: UTF-16, a byte order mark, an mbox line, CR or CR CR LF line ends. */
function asTransmitted(saved: Buffer): Buffer {
  const utf16 = utf16Of(saved);
  const bytes = utf16 ? Buffer.from(iconv.decode(saved, utf16)) : saved;
  const start = bytes.toString('latin1', 0, 4096);
  const mail = bytes.subarray(BEFORE_HEADERS.exec(start)?.[0].length);
  if (!/^[^\r\n]*\r(?!\n)/.test(start) || /[^\r]\r?\n/.test(start)) return mail;
  return Buffer.from(mail.toString('latin1').replace(/\r(?:\r?\n)?/g, '\r\n'), 'latin1');
}

function headerBlockOf(mail: Buffer): string {
  const start = mail.subarray(0, LIMITS.headerBytes);
  const ends = [start.indexOf('\n\r\n'), start.indexOf('\n\n')].filter((index) => index >= 0);
  return start.toString('latin1', 0, Math.min(start.length, ...ends) + 1);
}

/** The outer headers, or null when the bytes do not start as a mail does. */
export function headOf(saved: Buffer): Headers | null {
  const block = headerBlockOf(asTransmitted(saved.subarray(0, LIMITS.headerBytes)));
  if (!HEADER_LINE.test(block.slice(0, 200).replaceAll('\0', ''))) return null;
  const headers = parseHeaders(block);
  const known = [...headers.keys()].filter((name) => MAIL_HEADER.test(name));
  return known.length > 1 ||
    known.some((name) => /^(?:from|subject|message-id|received|content-type)$/.test(name))
    ? headers
    : null;
}

/** The mail in the form that a MIME parser expects. Text that runs on from the headers gets its empty line. */
export function wellFormed(saved: Buffer): Buffer {
  const mail = asTransmitted(saved);
  let offset = 0;
  let bodyStart: number | null = null;
  for (const line of headerBlockOf(mail).split('\n')) {
    const name = HEADER_LINE.exec(line.replaceAll('\0', ''))?.[1]?.toLowerCase();
    if (name && MAIL_HEADER.test(name)) bodyStart = null;
    else if (!name && /^\S/.test(line)) bodyStart ??= offset;
    offset += line.length + 1;
  }
  if (bodyStart === null) return mail;
  return Buffer.concat([mail.subarray(0, bodyStart), Buffer.from('\r\n'), mail.subarray(bodyStart)]);
}

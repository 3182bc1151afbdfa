import { isAscii, isUtf8 } from 'node:buffer';
import chardet from 'chardet';
import iconv from 'iconv-lite';
import libmime from 'libmime';
import { decodeIso2022Jp, isIso2022Jp } from './iso-2022-jp.js';
import { plausibility } from './plausibility.js';

type Label = string | null | undefined;

/** Senders name a charset and write in its superset. */
const SUPERSETS: [RegExp, string][] = [
  [/gb|936|euc-?cn/i, 'gb18030'],
  [/big-?5|950/i, 'big5hkscs'],
  [/s(?:hift)?[-_]?jis|932|31j/i, 'cp932'],
  [/874|tis-?620|8859-11/i, 'cp874'],
  [/euc-?kr|5601|949/i, 'cp949'],
  [/8859-1$|latin-?1$/i, 'cp1252'],
  [/65001/, 'utf8'],
];
const USUAL = ['utf8', 'cp1252', 'gb18030', 'big5hkscs', 'cp932', 'cp874', 'eucjp', 'cp949'];
const SAMPLE_BYTES = 4096;
/** How much better a guess must read than the label before it is believed. */
const LABEL_ADVANTAGE = 0.45;

function charsetNamed(label: Label): string | null {
  if (!label || /ascii|^(?:base64|hex|binary)$/i.test(label)) return null;
  const name = SUPERSETS.find(([pattern]) => pattern.test(label))?.[1] ?? libmime.normalizeCharset(label);
  return iconv.encodingExists(name) ? name : null;
}

/** UTF-16 shows by its byte order mark, or by the zero byte in every other place of Latin text. */
export function utf16Of(bytes: Buffer): 'utf16le' | 'utf16be' | null {
  const start = bytes.toString('latin1', 0, 16);
  if (/^(?:\xff\xfe|(?:[^\0]\0){8})/.test(start)) return 'utf16le';
  return /^(?:\xfe\xff|(?:\0[^\0]){8})/.test(start) ? 'utf16be' : null;
}

function sampleOf(bytes: Buffer): Buffer {
  const start = Math.max(0, bytes.findIndex((byte) => byte > 0x7f) - 16);
  return bytes.subarray(start, start + SAMPLE_BYTES);
}

function likeliestCharset(bytes: Buffer, declared: string[]): string {
  const sample = sampleOf(bytes);
  const score = (charset: string): number => plausibility(iconv.decode(sample, charset));
  const [label] = declared;
  if (label && score(label) > 0.6) return label;

  const guesses = [...USUAL, charsetNamed(chardet.detect(sample)) ?? 'utf8'];
  const ranked = [
    ...declared.map((charset) => ({ charset, score: score(charset) + advantageOf(charset, sample) })),
    ...guesses.map((charset) => ({ charset, score: score(charset) })),
  ];
  return ranked.reduce((best, next) => (next.score > best.score ? next : best)).charset;
}

/** Nobody names Hebrew or Cyrillic by accident, and `plausibility` knows little of them. */
function advantageOf(charset: string, sample: Buffer): number {
  const isDeliberate = !USUAL.includes(charset) && !/utf/i.test(charset);
  return isDeliberate && !iconv.decode(sample, charset).includes('\ufffd') ? 1.5 : LABEL_ADVANTAGE;
}

/** A few legacy characters can be valid UTF-8 by chance: 住 in GBK is a Hebrew letter. */
function isUtf8ByChance(bytes: Buffer, label: string | undefined): boolean {
  if (!label || bytes.length > SAMPLE_BYTES || !/^(?:gb|big5|cp949|cp874)/.test(label)) return false;
  const asUtf8 = bytes.toString();
  return (
    !/[^\0-\u07ff]/.test(asUtf8) && plausibility(iconv.decode(bytes, label)) > plausibility(asUtf8) + 0.3
  );
}

/** `labels` are what the mail claims, the most trusted first. Any of them may be missing or wrong. */
export function decodeText(bytes: Buffer, ...labels: Label[]): string {
  const utf16 = utf16Of(bytes);
  if (utf16) return iconv.decode(bytes, utf16);
  if (isIso2022Jp(bytes)) return decodeIso2022Jp(bytes);
  if (isAscii(bytes))
    return /utf-?7$/i.test(labels[0] ?? '') ? iconv.decode(bytes, 'utf7') : bytes.toString();

  const declared = labels.flatMap((label) => charsetNamed(label) ?? []);
  if (isUtf8(bytes) && !isUtf8ByChance(bytes, declared[0])) return iconv.decode(bytes, 'utf8');
  return iconv.decode(bytes, likeliestCharset(bytes, declared));
}

export function decodeHtml(bytes: Buffer, ...labels: Label[]): string {
  const meta = /<meta[^<>]{0,200}charset\s{0,3}=[\s"']{0,4}([\w-]+)/i.exec(bytes.toString('latin1', 0, 8192));
  return decodeText(bytes, labels[0], meta?.[1], ...labels.slice(1));
}

import { isAscii, isUtf8 } from 'node:buffer';
import chardet from 'chardet';
import iconv from 'iconv-lite';
import libmime from 'libmime';
import { decodeIso2022Jp, isIso2022Jp } from './iso-2022-jp.js';
import { plausibility } from './plausibility.js';
import { decodeSevenBit } from './seven-bit.js';

type Label = string | null | undefined;

/** Senders name a charset and write in its superset. */
const SUPERSETS: [RegExp, string][] = [
  [/gb|936|euc-?cn/i, 'gb18030'],
  [/big-?5|950/i, 'big5hkscs'],
  [/s(?:hift)?[-_]?jis|932|31j/i, 'cp932'],
  [/874|tis-?620|8859-11/i, 'cp874'],
  [/euc-?kr|5601|949/i, 'cp949'],
  [/8859-1$|latin-?1$|1252/i, 'cp1252'],
  [/65001/, 'utf8'],
];
const USUAL = ['utf8', 'cp1252', 'gb18030', 'big5hkscs', 'cp932', 'cp874', 'eucjp', 'cp949'];
const SAMPLE_BYTES = 4096;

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
  const sample = bytes.subarray(start, start + SAMPLE_BYTES);
  // No charset has a byte below 0x30 within a character, so a cut there breaks none.
  return sample.length < SAMPLE_BYTES
    ? sample
    : sample.subarray(0, sample.findLastIndex((byte) => byte < 0x30) + 1 || undefined);
}

function scoreOf(sample: Buffer, charset: string): number {
  const text = iconv.decode(sample, charset);
  // EUC-JP and GBK share their codes for kana, and only Japanese uses them.
  const isMisfit = /[ぁ-ヶ]{2}/.test(text) ? /^(?:gb|big5)/.test(charset) : charset === 'eucjp';
  // In a tie, GBK is the likeliest to come without a label.
  return plausibility(text) - (isMisfit ? 0.4 : 0) + (charset === 'gb18030' ? 0.1 : 0);
}

/** How much better a guess must read than the label. The shorter the text, the less a guess is worth. */
function advantageOf(sample: Buffer, label: string): number {
  const text = iconv.decode(sample, label);
  if (text.includes('\ufffd') || label === 'cp1252') return 0.3;
  // Nobody names Hebrew or Cyrillic by accident, and `plausibility` knows little of them.
  if (!USUAL.includes(label) && !/utf/i.test(label)) return 1.5;
  return 0.2 + 2 / text.replace(/[\0-\x7f]/g, '').length;
}

function likeliestCharset(bytes: Buffer, declared: string[]): string {
  const sample = sampleOf(bytes);
  const [label] = declared;
  if (label && scoreOf(sample, label) > 0.75) return label;

  const guesses = [...USUAL, charsetNamed(chardet.detect(sample)) ?? 'utf8'];
  const ranked = [
    ...declared.map((charset) => ({
      charset,
      score: scoreOf(sample, charset) + advantageOf(sample, charset),
    })),
    ...guesses.map((charset) => ({ charset, score: scoreOf(sample, charset) })),
  ];
  return ranked.reduce((best, next) => (next.score > best.score ? next : best)).charset;
}

/** A few legacy characters can be valid UTF-8 by chance: 住 in GBK is a Hebrew letter. */
function isUtf8ByChance(bytes: Buffer, label: string | undefined): boolean {
  if (!label || bytes.length > SAMPLE_BYTES || !/^(?:gb|big5|cp949|cp874)/.test(label)) return false;
  return plausibility(iconv.decode(bytes, label)) > plausibility(bytes.toString()) + 0.5;
}

function eightBitCharsetOf(bytes: Buffer, labels: Label[]): string {
  const declared = labels.flatMap((label) => charsetNamed(label) ?? []);
  return isUtf8(bytes) && !isUtf8ByChance(bytes, declared[0]) ? 'utf8' : likeliestCharset(bytes, declared);
}

/** `labels` are what the mail claims, the most trusted first. Any of them may be missing or wrong. */
export function decodeText(bytes: Buffer, ...labels: Label[]): string {
  const utf16 = utf16Of(bytes);
  if (utf16) return iconv.decode(bytes, utf16);
  if (isIso2022Jp(bytes)) return decodeIso2022Jp(bytes);
  if (!isAscii(bytes)) return iconv.decode(bytes, eightBitCharsetOf(bytes, labels));
  const label = labels[0] ?? '';
  return /utf-?7$/i.test(label) ? iconv.decode(bytes, 'utf7') : decodeSevenBit(bytes.toString(), label);
}

/** The charset that the bytes are really in, or null for ASCII and Unicode, which say nothing of other text. */
export function legacyCharsetOf(bytes: Buffer, ...labels: Label[]): string | null {
  if (utf16Of(bytes) || isAscii(bytes)) return null;
  const charset = eightBitCharsetOf(bytes, labels);
  return /^utf/i.test(charset) ? null : charset;
}

export function metaCharsetOf(bytes: Buffer): string | undefined {
  return /<meta[^<>]{0,200}charset\s{0,3}=[\s"']{0,4}([\w-]+)/i.exec(bytes.toString('latin1', 0, 8192))?.[1];
}

export function decodeHtml(bytes: Buffer, ...labels: Label[]): string {
  return decodeText(bytes, labels[0], metaCharsetOf(bytes), ...labels.slice(1));
}

/* eslint-disable no-control-regex -- ISO 2022 switches character sets with control bytes */
import iconv from 'iconv-lite';
import { plausibility } from './plausibility.js';

// Chinese and Korean in seven bits: GB2312 or KS X 1001 with the high bits off, between two shift marks.

const HZ_PIECE = /~\{((?:[!-w][!-~]){0,2000})(?:~\}|$)|~(~|\r?\n)/gm;
const HZ_RUN = /~\{(?:[!-w][!-~]){2,200}~\}/;
const DESIGNATION = /\x1b\$\)([AC])/g;

function shifted(run: string, charset: string): string {
  return iconv.decode(
    Buffer.from(run, 'latin1').map((byte) => (byte > 0x20 ? byte | 0x80 : byte)),
    charset,
  );
}

function decodeHz(text: string): string {
  return text.replace(HZ_PIECE, (_, run?: string, escaped?: string) =>
    run === undefined ? (escaped === '~' ? '~' : '') : shifted(run, 'gbk'),
  );
}

/** Decodes HZ, ISO-2022-CN and ISO-2022-KR. Other ASCII text stays as it is. */
export function decodeSevenBit(text: string, label: string): string {
  const [designation] = text.matchAll(DESIGNATION);
  if (designation) {
    const charset = designation[1] === 'C' ? 'cp949' : 'gbk';
    return text
      .replace(DESIGNATION, '')
      .replace(/\x0e([ -~]*)\x0f?/g, (_, run: string) => shifted(run, charset));
  }
  const isHz = /^hz/i.test(label) || plausibility(decodeHz(HZ_RUN.exec(text)?.[0] ?? '')) > 0.7;
  return isHz ? decodeHz(text) : text;
}

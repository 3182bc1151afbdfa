// A mail as the short runs of words that occur in it. No reader has a say here, so the weights outlast their changes.
import { fold } from '../../../booking/wording/fold.js';
import { isReplySubject } from '../../../mail/body/history-markers.js';
import type { MaterialPart } from '../../../mail/material.js';

export interface Wording {
  subject: string;
  text: string;
}

/** A Latin word, a number, a question mark, a code, a Chinese or Japanese character, or a Thai letter with its marks. */
const TOKEN = /[a-z']+|\d+|[?#]|[\u3040-\u9fff]|[\u0e00-\u0e7f][\u0e31\u0e34-\u0e3a\u0e47-\u0e4e]*/g;
/** One reference says as much as another. */
const CODE = /(?<![a-z])[a-z]{1,8}[-/]?\d{3}[a-z\d/-]{0,24}/g;
/** An attachment shows what it is at its top. */
const ATTACHMENT_OPENING = 200;

export function wordingOf(parts: MaterialPart[]): Wording {
  const own = parts.filter(({ kind }) => kind !== 'subject' && kind !== 'quoted');
  return {
    subject: parts.find(({ kind }) => kind === 'subject')?.text ?? '',
    text: own
      .map(({ kind, text }) => (kind === 'attachment' ? text.slice(0, ATTACHMENT_OPENING) : text))
      .join('\n'),
  };
}

export function gramsOf({ subject, text }: Wording): string[] {
  // A reply's subject tells of an earlier mail.
  const heading = isReplySubject(subject)
    ? ['Re:']
    : gramsInLine(fold(subject)).flatMap((gram) => [gram, `Subject: ${gram}`]);
  const lines = fold(text).split('\n');
  return [...new Set([...heading, ...lines.flatMap(gramsInLine)])];
}

export function gramsInLine(line: string): string[] {
  const tokens = (line.replace(CODE, '#').match(TOKEN) ?? []).map((token) =>
    token.replace(/^\d{3,}/, '000').replace(/^\d\d?$/, '0'),
  );
  return tokens.flatMap((token, index) =>
    lengthsFrom(token)
      .filter((length) => index + length <= tokens.length)
      .map((length) => tokens.slice(index, index + length).join(' ')),
  );
}

/** About a word or two, in each script. */
function lengthsFrom(token: string): number[] {
  if (/[\u0e00-\u0e7f]/.test(token)) return [2, 3, 4];
  return /[\u3040-\u9fff]/.test(token) ? [1, 2, 3] : [1, 2];
}

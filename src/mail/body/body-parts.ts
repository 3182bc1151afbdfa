import type { MaterialPart } from '../material.js';
import { PICTURE_NAME } from './picture-places.js';
import type { Body } from './read-body.js';

/** The author's own text as one part, wherever it stands, then each quoted or forwarded section. */
export function bodyParts({ text, sections }: Pick<Body, 'text' | 'sections'>): MaterialPart[] {
  const own: string[] = [];
  const others: MaterialPart[] = [];
  const counts = { quoted: 0, forwarded: 0 };
  for (const { kind, start, end } of sections) {
    const section = text.slice(start, end).replace(PICTURE_NAME, '').trimEnd();
    if (kind === 'body') own.push(section);
    else if (kind !== 'set_aside') {
      const unquoted = section.replace(/^ {0,3}[>＞][>＞ ]{0,40}/gm, '').trim();
      others.push({ id: `${kind}:${++counts[kind]}`, kind, filename: null, text: unquoted });
    }
  }
  const body: MaterialPart = { id: 'body', kind: 'body', filename: null, text: own.join('\n\n') };
  return [body, ...others].filter((part) => part.text);
}

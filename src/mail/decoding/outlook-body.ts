import { decompressRTF } from '@kenjiuno/decompressrtf';
import { decodeHtml } from '../text/decode-text.js';
import { rtfToHtml } from '../text/rtf.js';
import type { BodyPiece } from './decoded-mail.js';

/** The three forms in which Outlook keeps a body, in .msg files and in winmail.dat alike. */
export interface OutlookBody {
  plain?: string;
  html?: string | Uint8Array;
  compressedRtf?: Uint8Array;
  codePage?: string;
}

function htmlOf({ html, compressedRtf, codePage }: OutlookBody): string | undefined {
  if (typeof html === 'string') return html;
  if (html?.length) return decodeHtml(Buffer.from(html), codePage);
  return compressedRtf && rtfToHtml(Buffer.from(decompressRTF(Array.from(compressedRtf))));
}

export function outlookBodyPieces(body: OutlookBody): BodyPiece[] {
  const html = htmlOf(body);
  const pieces: BodyPiece[] = [];
  if (body.plain) pieces.push({ type: 'plain', text: body.plain, version: html ? 'plain' : 'both' });
  if (html) pieces.push({ type: 'html', text: html, version: body.plain ? 'rich' : 'both' });
  return pieces;
}

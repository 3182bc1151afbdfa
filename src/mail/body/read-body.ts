import type { BodyPiece } from '../decoding/decoded-mail.js';
import { pictureMayMatter } from '../documents/pictures.js';
import { thatMayMatter, type UnreadMaterial } from '../material.js';
import { safeLine } from '../text/safe-text.js';
import { isReplySubject } from './history-markers.js';
import { picturePlaces, reliesOnPictures, type PicturePlace } from './picture-places.js';
import { divide, type MailRole, type Section } from './sections.js';
import { shownText } from './shown-text.js';

export interface Body {
  /** All of it, history included. */
  text: string;
  source: 'plain' | 'html';
  sections: Section[];
  /** The pictures that the HTML shows from among the mail's files. */
  pictures: { content_id: string; place: PicturePlace }[];
  relies_on_pictures: boolean;
  unread: UnreadMaterial[];
}

const ENCODED_BLOCK =
  /^(?:-----BEGIN PGP MESSAGE-----|begin(?:-base64)? [0-7]{3,4} \S.{0,254}\n\n?(?:[!-M][ -`]{2,62}|[\w+/=]{4,80}))$/m;
const ANSWERS_IN_HISTORY =
  /\b(?:answers?|comments?|repl(?:y|ies)|responses?|changes?|corrections?|amendments?)\b.{0,30}\b(?:in-?line|in (?:red|blue|green|bold|yellow)|highlighted)\b|\bsee\b.{0,12}\b(?:in-?line|in (?:red|blue))\b|[红紅蓝藍]色?字|[标標][红紅]|赤字|インライン|(?:ตัวอักษร|ตัวหนังสือ)สีแดง/i;
const MOST_PICTURES = 200;

interface ShownPicture {
  source: string;
  place: PicturePlace;
}

const isFile = ({ source }: ShownPicture): boolean => /^cid:/i.test(source);

/** For a picture that is linked or written into the HTML. The mail's files are judged with the attachments. */
function mayMatter({ source, place }: ShownPicture, relies: boolean): boolean {
  const embedded = /^data:[^,]{0,100};base64,/i.exec(source)?.[0];
  if (!embedded) return place !== 'history' && (relies || place === 'announced');
  const bytes = Buffer.from(source.slice(embedded.length), 'base64');
  return pictureMayMatter({ bytes, filename: '', isInline: true }, place, relies);
}

export function readBody({ pieces, role: headed }: { pieces: BodyPiece[]; role: MailRole }): Body {
  const { rich, source, ...shown } = shownText(pieces, headed.isInThread || isReplySubject(headed.subject));
  const role = { ...headed, hasQuotation: rich.hasQuotation };
  let { text } = shown;
  const { sections, hasDoubtfulQuotation } = divide(text, role);
  const newText = sections
    .map(({ kind, start, end }) => (kind === 'quoted' ? '' : text.slice(start, end)))
    .join('');
  const isTopPost = sections.map(({ kind }) => kind).join() === 'body,quoted';
  const relies = reliesOnPictures(newText);
  const places = rich.pictureSources.length > 0 ? picturePlaces(rich.text, role) : [];
  const pictures = rich.pictureSources.map((src, index) => ({ source: src, place: places[index] ?? 'text' }));

  const reasons = [
    ENCODED_BLOCK.test(newText) && 'it holds an encrypted or uuencoded block',
    isTopPost &&
      ANSWERS_IN_HISTORY.test(newText.slice(0, 2000)) &&
      'it says that answers are written into the quoted mail, where they cannot be told apart',
    hasDoubtfulQuotation && 'it is no reply, so its lines with ">" marks may be a request and not history',
    pictures.some((picture) => !isFile(picture) && mayMatter(picture, relies)) &&
      'it shows a linked or embedded picture, and pictures are not read',
  ];
  for (const extra of shown.setAside.filter(Boolean)) {
    const start = text.length + 2;
    text += `\n\n${extra}`;
    sections.push({ kind: 'set_aside', start, end: text.length });
  }
  return {
    text,
    source,
    sections,
    pictures: pictures
      .filter(isFile)
      .slice(0, MOST_PICTURES)
      .map(({ source: src, place }) => ({
        content_id: safeLine(src.slice(4).replaceAll('%40', '@')),
        place,
      })),
    relies_on_pictures: relies,
    unread: [...shown.omissions, ...thatMayMatter(reasons)].map((omission) => ({
      filename: 'body',
      ...omission,
    })),
  };
}

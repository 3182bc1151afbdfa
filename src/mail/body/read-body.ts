import { CodedError } from '../../platform/errors/errors.js';
import type { BodyPiece } from '../decoding/decoded-mail.js';
import { pictureMayMatter } from '../documents/pictures.js';
import type { UnreadMaterial } from '../material.js';
import { htmlToText, PICTURE_MARK, withoutPictures, type HtmlText } from '../text/html-to-text.js';
import { safeLine, safeText } from '../text/safe-text.js';
import { chooseVersion } from './choose-version.js';
import { isReplySubject } from './history-markers.js';
import { picturePlaces, reliesOnPictures, type PicturePlace } from './picture-places.js';
import { sectionsOf, type MailRole, type Section } from './sections.js';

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

const ENCODED_BLOCK = /^(?:-----BEGIN PGP MESSAGE-----|begin [0-7]{3} \S.*\nM[ -`]{60})$/m;
const ANSWERS_IN_HISTORY =
  /\b(?:answers?|comments?|repl(?:y|ies)|responses?|changes?|corrections?|amendments?)\b.{0,30}\b(?:in-?line|in (?:red|blue|green|bold|yellow)|highlighted)\b|\bsee\b.{0,12}\b(?:in-?line|in (?:red|blue))\b|[红紅蓝藍]色?字|[标標][红紅]|赤字|インライン|(?:ตัวอักษร|ตัวหนังสือ)สีแดง/i;
const MOST_PICTURES = 200;

const note = (reason: string, may_matter: boolean): UnreadMaterial => ({
  filename: 'body',
  reason,
  may_matter,
});

/** One version of the body, from its pieces. Picture marks are numbered through all of them. */
function render(pieces: BodyPiece[], role: MailRole, unread: UnreadMaterial[]): HtmlText {
  const whole: HtmlText = { text: '', hiddenText: '', pictureSources: [], hasStructure: false };
  for (const piece of pieces) {
    try {
      const part =
        piece.type === 'html'
          ? htmlToText(piece.text, role.isInThread || isReplySubject(role.subject))
          : null;
      const offset = whole.pictureSources.length;
      const text = part
        ? part.text.replace(PICTURE_MARK, (mark, index: string) =>
            mark.replace(index, String(Number(index) + offset)),
          )
        : piece.text.replaceAll('\ufffc', '');
      whole.text += whole.text ? `\n${text}` : text;
      whole.hiddenText += part?.hiddenText ?? '';
      whole.pictureSources = whole.pictureSources.concat(part?.pictureSources ?? []);
      whole.hasStructure ||= part?.hasStructure ?? false;
    } catch (error) {
      if (!(error instanceof CodedError)) throw error;
      unread.push(note(error.message, true));
    }
  }
  return whole;
}

function tidy(text: string): string {
  return safeText(text)
    .replace(/\n{4,}/g, '\n\n\n')
    .replace(/^\n+/, '')
    .trimEnd();
}

function picturesOf(
  rich: HtmlText,
  role: MailRole,
  newText: string,
): Pick<Body, 'pictures' | 'relies_on_pictures' | 'unread'> {
  const relies = reliesOnPictures(newText);
  const places = rich.pictureSources.length > 0 ? picturePlaces(rich.text, role) : [];
  const shown = rich.pictureSources.map((source, index) => ({ source, place: places[index] ?? 'text' }));
  const isMissed = shown.some(({ source, place }) => {
    const embedded = /^data:[^,]{0,100};base64,/i.exec(source)?.[0];
    if (!embedded) return !/^cid:/i.test(source) && place !== 'history' && (relies || place === 'announced');
    const bytes = Buffer.from(source.slice(embedded.length), 'base64');
    return pictureMayMatter({ bytes, filename: '', isInline: true }, place, relies);
  });
  return {
    pictures: shown
      .filter(({ source }) => /^cid:/i.test(source))
      .slice(0, MOST_PICTURES)
      .map(({ source, place }) => ({
        content_id: safeLine(source.slice(4, 300).replaceAll('%40', '@')),
        place,
      })),
    relies_on_pictures: relies,
    unread: isMissed ? [note('it shows a linked or embedded picture, and pictures are not read', true)] : [],
  };
}

export function readBody({ pieces, role }: { pieces: BodyPiece[]; role: MailRole }): Body {
  const unread: UnreadMaterial[] = [];
  const rich = render(
    pieces.filter(({ version }) => version !== 'plain'),
    role,
    unread,
  );
  const richText = tidy(withoutPictures(rich.text));
  let source: Body['source'] = pieces.some(({ type }) => type === 'html') ? 'html' : 'plain';
  let text = richText;
  const setAside = [tidy(rich.hiddenText)];
  if (setAside[0]) unread.push(note('the HTML has hidden text, which no agent is shown', !richText));

  if (pieces.some(({ version }) => version === 'plain')) {
    const plainText = tidy(
      withoutPictures(
        render(
          pieces.filter(({ version }) => version !== 'rich'),
          role,
          [],
        ).text,
      ),
    );
    const choice = chooseVersion(plainText, richText, rich.hasStructure);
    ({ source } = choice);
    if (source === 'plain') text = plainText;
    if (choice.otherHasMore) setAside.push(source === 'plain' ? richText : plainText);
    if (choice.contradicts)
      unread.push(note('its plain-text version gives other figures than the HTML, which was read', true));
  }

  const sections = sectionsOf(text, role);
  const newText = sections
    .flatMap(({ kind, start, end }) => (kind === 'quoted' ? [] : text.slice(start, end)))
    .join('');
  if (ENCODED_BLOCK.test(newText)) unread.push(note('it holds an encrypted or uuencoded block', true));
  const [first, second, third] = sections;
  if (
    first?.kind === 'body' &&
    second?.kind === 'quoted' &&
    !third &&
    ANSWERS_IN_HISTORY.test(newText.slice(0, 2000))
  ) {
    unread.push(
      note('it says that answers are written into the quoted mail, where they cannot be told apart', true),
    );
  }
  const pictures = picturesOf(rich, role, newText);

  for (const extra of setAside.filter(Boolean)) {
    const start = text.length + 2;
    text += `\n\n${extra}`;
    sections.push({ kind: 'set_aside', start, end: text.length });
  }
  return { text, source, sections, ...pictures, unread: [...unread, ...pictures.unread] };
}

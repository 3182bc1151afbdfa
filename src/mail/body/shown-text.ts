import { CodedError } from '../../platform/errors/errors.js';
import type { BodyPiece } from '../decoding/decoded-mail.js';
import type { Omission } from '../material.js';
import { htmlToText, PICTURE_MARK, withoutPictures, type HtmlText } from '../text/html-to-text.js';
import { safeText } from '../text/safe-text.js';
import { chooseVersion } from './choose-version.js';
import { UNPLACED_STRIKE } from '../text/style-sheet.js';

export interface ShownText {
  text: string;
  source: 'plain' | 'html';
  /** Hidden text, and the version that lost where it says something of its own. */
  setAside: string[];
  /** The rich version with its picture marks, not masked. */
  rich: HtmlText;
  omissions: Omission[];
}

const NO_TEXT: HtmlText = {
  text: '',
  hiddenText: '',
  pictureSources: [],
  hasStructure: false,
  hasUnplacedStrike: false,
  hasQuotation: false,
};

/** Picture marks are numbered on through the second piece. */
function joined(first: HtmlText, second: HtmlText): HtmlText {
  const renumbered = second.text.replace(PICTURE_MARK, (mark, index: string) =>
    mark.replace(index, String(Number(index) + first.pictureSources.length)),
  );
  return {
    text: first.text ? `${first.text}\n${renumbered}` : renumbered,
    hiddenText: first.hiddenText + second.hiddenText,
    pictureSources: first.pictureSources.concat(second.pictureSources),
    hasStructure: first.hasStructure || second.hasStructure,
    hasUnplacedStrike: first.hasUnplacedStrike || second.hasUnplacedStrike,
    hasQuotation: first.hasQuotation || second.hasQuotation,
  };
}

function tidy(text: string): string {
  const spaced = safeText(withoutPictures(text)).replace(/\n{4,}/g, '\n\n\n');
  return spaced.replace(/^\n+/, '').trimEnd();
}

/** The one text that stands for the body, masked. */
export function shownText(pieces: BodyPiece[], isReply: boolean): ShownText {
  const omissions: Omission[] = [];
  const textOf = ({ type, text }: BodyPiece): HtmlText => {
    try {
      return type === 'html'
        ? htmlToText(text, isReply)
        : { ...NO_TEXT, text: text.replaceAll('\ufffc', '') };
    } catch (error) {
      if (!(error instanceof CodedError)) throw error;
      omissions.push({ reason: error.message, may_matter: true });
      return NO_TEXT;
    }
  };
  const read = pieces.map((piece) => ({ version: piece.version, content: textOf(piece) }));
  const versionOf = (name: 'plain' | 'rich'): HtmlText =>
    read
      .flatMap(({ version, content }) => (version === name || version === 'both' ? content : []))
      .reduce(joined, NO_TEXT);

  const rich = versionOf('rich');
  const [richText, hidden] = [tidy(rich.text), tidy(rich.hiddenText)];
  if (hidden)
    omissions.push({ reason: 'the HTML has hidden text, which no agent is shown', may_matter: !richText });
  if (rich.hasUnplacedStrike) omissions.push(UNPLACED_STRIKE);
  if (pieces.every(({ version }) => version !== 'plain')) {
    const source = pieces.some(({ type }) => type === 'html') ? 'html' : 'plain';
    return { text: richText, source, setAside: [hidden], rich, omissions };
  }

  const plainText = tidy(versionOf('plain').text);
  const { source, otherHasMore, contradicts } = chooseVersion(plainText, richText, rich.hasStructure);
  if (contradicts) {
    omissions.push({
      reason: 'its plain-text version gives other figures than the HTML, which was read',
      may_matter: true,
    });
  }
  const [text, other] = source === 'plain' ? [plainText, richText] : [richText, plainText];
  return { text, source, setAside: otherHasMore ? [hidden, other] : [hidden], rich, omissions };
}

// Systems mark their fields and rooms in ways of their own, which are put as `label: value` for one set of readers.
import { fold } from '../fold.js';
import { labelOf } from '../labels.js';
import { pattern, raw } from '../patterns.js';
import { ROOM_KIND } from '../room-vocabulary.js';
import { type FormStep, rewrite } from './rewrite.js';

/** "ARR/ 29MAR27". A name has no space after its stroke. */
const STROKE = /(?<=(?:^|\s\s)[a-z][a-z \d]{1,15})\/(?= )/g;
const FEWEST_STROKED = 3;
/** "Rooms 5   Nights 2". */
const BEFORE_COUNT = /(?<=(?:^|\s\s)(?:rooms|nights|adults))(?= \d{1,3}(?:\s\s|$))/g;
/** A mail program's plain text for a bold label. */
const BOLD_LABEL = /(?<=^|\s)\*{1,2}(?=[^\s*][^*:]{0,40}:\s?\*)|(?<=\*[^\s*][^*:]{0,40}:\s?)\*{1,2}/g;
/** Its number would be taken for a count. */
const ROOM_HEADING = pattern(
  raw`^[\s◇◆■●・*]{0,4}(?:[[【]?(?:ห้องที่|unit|房间?)\s?(?<after>\d\d?)[\]】]?|第(?<between>\d\d?)[间房]|(?<before>\d\d?)(?:部屋|室)目)(?:\s?:\s*|\s+)`,
  'g',
);

export const withPlainLabels: FormStep = (lines) => {
  const stroked = lines.filter((line) => /\/ /.test(line) && labelOf(line.split('/')[0] ?? '') !== null);
  return lines.map((written) => {
    const line = rewrite(written, BOLD_LABEL, '');
    const labelled = rewrite(
      stroked.length >= FEWEST_STROKED ? rewrite(line, STROKE, ':') : line,
      BEFORE_COUNT,
      ':',
    );
    return ROOM_KIND.test(fold(line))
      ? rewrite(
          labelled,
          ROOM_HEADING,
          (_, { after, between, before }) => `Room ${after ?? between ?? before}: `,
        )
      : labelled;
  });
};

// Choices that are made without a box: by a bracket, a stroke, a letter, a yes or a no.
import { fold } from '../fold.js';
import { anyOf, matchesOf, pattern, raw } from '../patterns.js';
import { ANY_KIND, ROOM_NOUN } from '../room-vocabulary.js';
import { AN_ACTION, type FormStep, rewrite } from './rewrite.js';

const STRUCK = raw`(?:\[struck:[^\]\d]{1,24}\]|~~[^~\d]{1,24}~~)`;
const STRUCK_OPTION = pattern(raw`\s?/\s?${STRUCK}|${STRUCK}\s?/\s?(?:${STRUCK}\s?/\s?){0,6}`, 'g');
const [OPENS, CLOSES] = [raw`(?:[【《[>]|\(\()`, raw`(?:[】》\]<]|\)\))`];
const CIRCLED = pattern(raw`${OPENS}(?<words>[^】》\]<)]{1,30})${CLOSES}`, 'g');
const OPTIONS = [raw`${ANY_KIND}(?:\s?${ROOM_NOUN})?`, AN_ACTION].map((word) => {
  const option = raw`${OPENS}?${word}(?:\s${word})?${CLOSES}?`;
  return pattern(raw`${option}(?:[\s/・、]{1,6}${option}){1,6}(?![a-z\d\u3040-\u9fff])`, 'g');
});
const LETTERED = /\((?<key>[a-e]\.[^)]{4,120})\)\s?:\s?(?<letter>[a-e])\s*$/g;

const LEADER = raw`[\s.:|?_‥…-]`;
const ASKS = raw`(?:\s?\((?:yes/no|y/n)\))?`;
const NO = anyOf('no, n, nil, none, false, n/a, x', '否, 无, なし, いいえ, 不要, ไม่, ไม่มี');
const YES = anyOf('yes, y, true', '是, はい, ใช่');
const ITEM = raw`^\W{0,4}(?:\w{1,2}[.)/]\s?|q\d\s)?`;
const DAY_USE = anyOf('day use');
const SAYS_NO = pattern(
  raw`${ITEM}[^\d|]{0,40}?(?:(?:${AN_ACTION}|${DAY_USE})[^\d|:]{0,40}?${ASKS}(?:${LEADER}{2,60}|[?:])(?!x)${NO}|${ANY_KIND}(?:\s?${ROOM_NOUN})?\??${ASKS}${LEADER}{1,60}(?!x\s?\d)${NO})(?:\s?\|[^1-9]*)?\s*$`,
);
const SAYS_YES = pattern(
  raw`(?<=(?:${AN_ACTION}|${ANY_KIND})[^\d|]{0,30})\??${ASKS}(?:${LEADER}{2,60}|[?:])${YES}(?=\s*(?:$|\|))`,
  'g',
);
/** Spares most lines the two patterns above, which are slow. */
const HAS_ANSWER = pattern(`${YES}|${NO}`);
const IS_NEW = pattern(anyOf('new, book, booking?(?= :)', '新, 预订'));
const BARE_ROOM = pattern(
  raw`^[\s|]*(?:ห้อง\s?)?${ANY_KIND}(?:\s?${ROOM_NOUN})?(?:[\s|]+\d{1,3},\d{3}|[\s|/-])*$`,
);
const CHOSEN_ROOM = pattern(raw`${ANY_KIND}.*(?:[✓✔√☑]|(?:\|\s?|\s\s)[1-9]\d?(?![\d,]))|[✓✔√☑].*${ANY_KIND}`);

export const withOptionsChosen: FormStep = (lines) =>
  lines.map((line) => {
    const left = rewrite(rewrite(line, STRUCK_OPTION, ' '), LETTERED, lettered);
    return OPTIONS.reduce((text, options) => rewrite(text, options, circled), left);
  });

function circled(options: string): string {
  const [one, other] = matchesOf(CIRCLED, options);
  return one?.groups?.words && !other ? one.groups.words : options;
}

/** 房型（A.单人间 B.大床房）：B */
function lettered(written: string, { key = '', letter = '' }: Partial<Record<string, string>>): string {
  const chosen = key.split(/(?<![a-z])(?=[a-e]\.)/).find((option) => option.startsWith(letter));
  return chosen ? `: ${chosen.slice(2).trim()}` : written;
}

/** "New booking? No" says something only where no other request is answered with a yes. */
export const withoutDeclined: FormStep = (lines) => {
  const answers = lines.map(fold).map((folded) => (HAS_ANSWER.test(folded) ? folded : null));
  const hasYes = answers.some((folded) => folded !== null && folded.search(SAYS_YES) >= 0);
  return lines.map((line, index) => {
    const folded = answers[index];
    if (!folded) return line;
    return SAYS_NO.test(folded) && (hasYes || !IS_NEW.test(folded)) ? '' : rewrite(line, SAYS_YES, ' ');
  });
};

/** In a printed list of room types, those with no tick and no count are not wanted. */
export const withoutUnchosenRooms: FormStep = (lines) => {
  const folded = lines.map(fold);
  const [below, above] = [followsChosenRoom(folded), followsChosenRoom(folded.toReversed()).toReversed()];
  return lines.map((line, index) => (below[index] || above[index] ? '' : line));
};

/** For each line, whether it is a bare room type with only such lines between it and a chosen one. */
function followsChosenRoom(lines: string[]): boolean[] {
  let isListed = false;
  return lines.map((line) => {
    const isBare = BARE_ROOM.test(line);
    if (!isBare) isListed = CHOSEN_ROOM.test(line);
    return isBare && isListed;
  });
}

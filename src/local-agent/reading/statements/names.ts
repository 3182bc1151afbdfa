import { MONTH, WEEKDAY } from '../../../booking/wording/date-vocabulary.js';
import { fold } from '../../../booking/wording/fold.js';
import {
  anyOf,
  cue,
  matchesOf,
  pattern,
  TAKEN,
  textAfter,
  textBefore,
} from '../../../booking/wording/patterns.js';
import type { ScannedClause } from './statement.js';

const TITLED = /\b(?:Mrs?|Ms|Miss|Dr|MRS?|MS)\.? [A-Z][\p{L}'-]{1,24}(?:[ /][A-Z][\p{L}'-]{1,24}){0,2}/gu;
/** A titled name is a guest's after these words, and otherwise may be the writer's or the reader's. */
const INTRODUCES_GUEST = /(?:for|guests?|clients?|names?|of|to|and|is|are|░|^)[\s,:(&/-]*$/;
const ADDRESSES = /^\s*(?:dear|hi|hello|attn)\b|contact|behalf|spoke|invoice|bill/;
const NOT_A_NAME =
  /^(?:tb[acd]|n\/?a|to (?:be|follow)|see |as |same|待定|后补|未定|见)|\b(?:ltd|inc|ll[cp]|gmbh|plc|corp)\b|公司|\d|\[struck/i;
const SEPARATOR =
  /\s*(?:[;、，&+|①-⑳]|\s・\s|,(?=\s*\S+\s+\S|\s*[A-Z]+\/)|\sand\s|\s\/\s|\s-\s|(?<=\p{sc=Han})[,/／](?=\p{sc=Han}{2}))\s*/u;
const REMARK = /[(（[][^)）\]]{0,80}[)）\]]/g;

const INLINE_LABEL = /(?:入住人|客人(?:姓名)?|\b(?:guests?|guest names?))[:：]([^，。;；]*)/i;
const IN_THE_NAME =
  /(?:(?:in|under) the|,) name (?:of )?((?!M[rsi]s*\b|Dr\b)\p{Lu}[\p{L}'-]{1,24}(?: \p{Lu}[\p{L}'-]{1,24}){1,3})/u;
const FOR_A_NAME =
  /^ for (\p{Lu}\p{Ll}{1,24}(?:-\p{Lu}\p{Ll}+)? \p{Lu}[\p{L}'-]{1,24})(?=,|\.| from | arriving | on |$)/u;
const NO_PERSON = pattern(
  `${MONTH}|${WEEKDAY}|${anyOf('mrs?, ms, miss, dr, new, year, chinese, golden, week, air[a-z]*, bank, club, school, family, party, crew, holidays?')}`,
);
const LIST_LEAD = /^.{0,120}?[:：]|^.{0,60}?\bnames? (?:is|are)\b/;
const NAME_SHAPE =
  /^(?:\p{Lu}[\p{L}.'-]{0,24}(?:(?:[ /]|, )(?:(?:van|von|der?|bin|al) )*\p{Lu}[\p{L}.'-]{0,24}){1,4}|\p{sc=Han}{2,4}|[\p{sc=Han}\p{sc=Katakana}ー]{1,6}\s[\p{sc=Han}\p{sc=Katakana}\p{sc=Hiragana}ー]{1,6}\s?様?|(?:นาย|นาง|คุณ|น\.ส\.).{2,50})$/u;
/** One guest in two scripts: 洪文彬 HUNG WEN-PIN. */
const BESIDE_LATIN = /\p{sc=Han}{2,4}\s(?=[A-Z]{2})/gu;
const HAN_PHRASE = /^\p{sc=Han}{5}/u;
const MAY_HOLD_NAME = /\p{Lu}[\p{L}.'-]{0,24}(?:[ /]|, )(?:[a-z]{2,3} )?\p{Lu}|[\u0e00-\u9fff]/u;
const NOT_PEOPLE = cue(
  'dear, hi, hello, thanks?, regards, rooming, list, names?, rooms?, hotel, group, tours?, travel, team, sheet, total, ltd, reservations?, booking',
  '名单, 谢, 您好, 你好, 姓名, 房, 团, 旅, 酒店, 如下, 附件, 查收, 提供, 名簿, 室目, 预订, 左右',
);

/** The names in the value of a "Guest" field or column. */
export function namesInField(value: string): string[] {
  const names = value.replace(REMARK, ';').split(SEPARATOR);
  return names.filter((name) => name !== '' && !NOT_A_NAME.test(name));
}

export function titledNames({ text, folded, scan }: ScannedClause): RegExpExecArray[] {
  if (ADDRESSES.test(folded) || INLINE_LABEL.test(text)) return [];
  let listedUpTo = -Infinity;
  return matchesOf(TITLED, text).filter(({ 0: name, index }) => {
    const isStruck = folded.charAt(index) === ' ';
    const isGuest =
      !isStruck && (index - listedUpTo <= 3 || INTRODUCES_GUEST.test(textBefore(scan.rest, index, 16)));
    if (isGuest) listedUpTo = index + name.length;
    return isGuest;
  });
}

/** A label in the middle of a sentence: "…，入住人：张三、李四", "in the name of Ann Roe". */
export function namesAfterLabel({ text }: ScannedClause): string[] {
  const value = text.length <= 200 ? (INLINE_LABEL.exec(text) ?? IN_THE_NAME.exec(text))?.[1] : undefined;
  return namesInField(value?.trim() ?? '').filter(looksLikeName);
}

/** "One double for Ann Roe, 12-15 March". */
export function nameAfterRoom({ text, scan }: ScannedClause): string[] {
  const name =
    scan.rooms.length === 1 ? FOR_A_NAME.exec(textAfter(text, scan.rooms[0]?.end ?? 0, 70))?.[1] : undefined;
  return name && looksLikeName(name) && !NO_PERSON.test(fold(name)) ? [name] : [];
}

/** What has the shape of names in a line with no label. Only a rooming list makes facts of it. */
export function namesByShape({ text, scan }: Pick<ScannedClause, 'text' | 'scan'>): string[] {
  if (text.length > 400 || !MAY_HOLD_NAME.test(text)) return [];
  const unclaimed = text.split('').map((character, index) => (scan.rest[index] === TAKEN ? ';' : character));
  const pieces = unclaimed
    .join('')
    .replace(LIST_LEAD, '')
    .replace(REMARK, ';')
    .replace(BESIDE_LATIN, ';')
    .replace(/\w*\d\w*|[.。]\s*$|(?<=\p{sc=Han}{3})\s|\s(?=\p{sc=Han}{3})/gu, ';')
    .split(SEPARATOR)
    .map((name) => name.replace(/^[\s.:-]+|[\s,:-]+$/g, ''));
  // Any short phrase of a Chinese sentence has the shape of a name.
  const isSentence = pieces.some((piece) => HAN_PHRASE.test(piece)) && !text.includes('、');
  return pieces.filter((piece) => looksLikeName(piece) && !(isSentence && /^\p{sc=Han}+$/u.test(piece)));
}

function looksLikeName(words: string): boolean {
  return NAME_SHAPE.test(words) && !NOT_PEOPLE.test(fold(words));
}

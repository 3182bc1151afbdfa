import { CARD_MARK, DIGIT } from './card-numbers.js';
import { CODE, CURRENCY, EXPIRY, MASK, NO_CURRENCY, NOTE } from './code-forms.js';

const CARD = `\\${CARD_MARK}\\d{4}\\]`;
const APART = `(?: ${NOTE})?[\\s,，、;；/|()（）-]{1,8}`;
const EXPIRY_LABEL =
  '(?:(?:exp[a-z]{0,7}|(?:valid|good)(?: thru| until)?|有效期限?至?|有効期限|到期日|(?:วัน)?หมดอายุ|유효기간)(?: date)?[\\s.:：]{0,4})?';
const OTHER_FIGURE = `rate|room|total|amount|charge|price|deposit|ref|booking|flight|\\b(?:ext|tel|for|no)\\b|[房价價额額费費]|料金|ห้อง|ราคา|${CURRENCY}`;
/** The holder's name: a few words that announce no other figure. */
const HOLDER = `(?:(?!${OTHER_FIGURE})[a-zÀ-žก-๎ぁ-ヿ一-鿿 .']){2,40}`;
const DATED_CARD = `${CARD}(?:${APART}${HOLDER})?(?:${APART})?${EXPIRY_LABEL}${EXPIRY}`;
/** "March 25, 2027" is no expiry date with a code. */
const NO_YEAR = '(?!20[2-4]\\d)';

/** Card details are often typed in a row with no labels: the code after the expiry date, before it, or alone. */
const UNLABELLED = new RegExp(
  [
    `(${DATED_CARD}(?:${APART})?(?:code[\\s:：]{0,3})?)${NO_YEAR}${CODE}${NO_CURRENCY}`,
    `(${CARD}${APART})${CODE}(?=${APART}${EXPIRY_LABEL}${EXPIRY})`,
    `(${CARD}[ ,/]{1,3}|${DATED_CARD}[ ,/]{1,3}${HOLDER}[ ,/]{1,3})${DIGIT}{3}(?= *$)`,
  ].join('|'),
  'gim',
);

export function maskUnlabelledCodes(text: string): string {
  return text.replace(UNLABELLED, `$1$2$3${MASK}`);
}

/** ASCII, full-width and Thai digits. In all three, a digit's value is its last four bits. */
export const DIGIT = '[0-9０-９๐-๙]';
export const CARD_MARK = '[card ending ';

export const GAP = '[ \\t\\n>|¦｜/／._*,;，、·•\\-\u2000-\u2015\u202f\u2212\u3000\u30fc\uff0d\uff0e\uff70]';
/** Wide enough for a cell that holds only a dash. Square brackets stand for a form's boxes. */
const BETWEEN_DIGITS = `(?:${GAP}{0,9}|\\][ -]{0,3}\\[)`;
const CANDIDATE = new RegExp(`(?<!${DIGIT})${DIGIT}(?:${BETWEEN_DIGITS}${DIGIT}){12,19}`, 'g');

/** Visa, Mastercard, American Express, Diners, JCB, Discover and UnionPay, in their usual lengths. */
const MAJOR_BRAND =
  /^(?:(?:4\d|5[1-5]|35|6[25])\d{14}|(?:6011|64[4-9]\d)\d{12}|3[47]\d{13}|3(?:0[0-5]|[68]\d)\d{11})$/;
/** Ranges and lengths that cards use too, but that order numbers often fall into. */
const OTHER_BRAND = /^(?:4\d{12}|(?:2[2-7]|8[12])\d{14}|[3-6]\d{13,18}|1\d{14})$/;
const CARD_GROUPS = /^(?:\d\d|4-4-4-[1-4]|4-4-4-4-[1-3]|4-6-[45]|4-4-5|6-1[03]|8-8|4-12|12-4|4-8-4)$/;

const LIST_GAP = /[|¦｜,;，、]|\P{Nd}{6}/u;
/** Two lines of one cell. */
const WRAPPED = /^[^|,;，、\n]+; [^|,;，、\n]+$/;
/** In characters. */
const NEARBY = 200;
const EXPIRY_NEXT = /^[\s|,;，、]{1,5}(?:exp|(?:0[1-9]|1[0-2])\/(?:20)?[2-4]\d(?![\d/]))/i;

const CARD_WORD =
  /card|\b(?:visa|master|amex|jcb|diners|unionpay|vcc|cc|pan|cv[vc]2?)\b|卡|银联|銀聯|カード|บัตร|카드|karte|carte|tarjeta/i;
const CARD_LABEL =
  /(?:(?<!(?:id|identity|member|membership|loyalty|key) )\b(?:card|cc|vcc|pan)(?: ?(?:number|num|no|nr))?|(?<!会员|會員)卡[号號]码?|信用卡|カード番号|บัตรเครดิต)[\s.:：#|=]{0,6}$/i;
const OTHER_LABEL =
  /(?:\b(?:ref|reference|booking|reservation|confirmation|order|voucher|invoice|itinerary|ticket|tel|phone|mobile|fax|tax|id|account)\b|[单單编編认認证證账帳][号號]|电话|電話|手机|手機|予約番号|การจอง|ประชาชน|ภาษี|โทร)[^\n\d]{0,14}$|\+ ?$/i;

/** Thirteen to nineteen digits that end where a group of digits ends. */
export interface Candidate {
  written: string;
  digits: string;
  groupSizes: number[];
}

/** Where a run of digits stands. */
interface Place {
  text: string;
  start: number;
  /** Another card stands shortly before it, as in a list whose heading is far above. */
  isAfterCard?: boolean;
}

const IS_DIGIT = new RegExp(DIGIT);

function passesLuhn(digits: string): boolean {
  let sum = 0;
  for (let place = 0; place < digits.length; place++) {
    const digit = (digits.charCodeAt(digits.length - 1 - place) & 0xf) * (place % 2 ? 2 : 1);
    sum += digit > 9 ? digit - 9 : digit;
  }
  return sum % 10 === 0;
}

/** The numbers that a run of digits may start with: an expiry date can follow the card in the same run. */
function candidatesIn(run: string): Candidate[] {
  const candidates: Candidate[] = [];
  const groupSizes: number[] = [];
  let digits = '';
  let size = 0;
  for (let index = 0; index <= run.length; index++) {
    const code = run.charCodeAt(index);
    if ((code >= 0x30 && code <= 0x39) || (code > 0x7f && IS_DIGIT.test(run.charAt(index)))) {
      digits += code & 0xf;
      size++;
    } else if (size > 0) {
      groupSizes.push(size);
      size = 0;
      if (digits.length < 13 || digits.length > 19) continue;
      candidates.push({ written: run.slice(0, index), digits, groupSizes: [...groupSizes] });
    }
  }
  return candidates;
}

const isCardShaped = ({ groupSizes }: Candidate): boolean =>
  groupSizes.length <= 5 && CARD_GROUPS.test(groupSizes.join('-'));

/** A form has a box for each digit. */
const isBoxed = ({ written, digits, groupSizes }: Candidate): boolean =>
  groupSizes.length === digits.length && !written.includes('\n');

function follows(label: RegExp, { text, start }: Place): boolean {
  return label.test(text.slice(Math.max(0, start - 40), start));
}

function isNearCardWord({ text, start, isAfterCard = false }: Place): boolean {
  return isAfterCard || CARD_WORD.test(text.slice(Math.max(0, start - NEARBY), start + 80));
}

/** Four rates in a row or in a column have the shape of a card number, so such a number needs a further sign. */
function isSpreadCardNumber(candidate: Candidate, place: Place): boolean {
  const { written, digits, groupSizes } = candidate;
  const isWrapped = WRAPPED.test(written);
  if (!isCardShaped(candidate) && !isBoxed(candidate) && !isWrapped) return false;
  if (!MAJOR_BRAND.test(digits)) return OTHER_BRAND.test(digits) && follows(CARD_LABEL, place);
  const end = place.start + written.length;
  return (
    (isWrapped && groupSizes.length > 2) ||
    isNearCardWord(place) ||
    EXPIRY_NEXT.test(place.text.slice(end, end + 16))
  );
}

/** For a candidate that passes Luhn, as one number in ten does. */
function isCardNumber(candidate: Candidate, place: Place): boolean {
  const { written, digits, groupSizes } = candidate;
  const isMajor = MAJOR_BRAND.test(digits);
  const isShaped = isCardShaped(candidate);
  // Dates and amounts that stand side by side are parted in more ways than one.
  const isEven = isBoxed(candidate) || new Set(written.match(/\P{Nd}+/gu)).size <= 1;
  if (!isShaped && !(isEven && (isMajor || (isBoxed(candidate) && follows(CARD_LABEL, place))))) return false;

  if (LIST_GAP.test(written) || written.split('\n').length > 2) return isSpreadCardNumber(candidate, place);
  if ((isMajor && isShaped) || follows(CARD_LABEL, place)) return true;
  if (follows(OTHER_LABEL, place)) return false;
  if (isMajor) return isNearCardWord(place) || groupSizes.every((size) => size === groupSizes[0]);
  const isLikely = digits.length === 16 || groupSizes.length > 1 || /^(?:4|62)/.test(digits);
  return OTHER_BRAND.test(digits) && (isLikely || isNearCardWord(place));
}

/** The card number that `run` begins with. */
export function cardNumberAt(place: Place, run: string): Candidate | undefined {
  const candidates = candidatesIn(run);
  const cards = candidates.filter((each) => passesLuhn(each.digits) && isCardNumber(each, place));
  // A card number with a typing error fails Luhn, and is a few guesses away from the real one.
  const isMistyped = (each: Candidate): boolean =>
    (isCardShaped(each) || isBoxed(each)) && MAJOR_BRAND.test(each.digits) && follows(CARD_LABEL, place);
  return cards.find(({ digits }) => MAJOR_BRAND.test(digits)) ?? cards.at(-1) ?? candidates.find(isMistyped);
}

export function markFor(digits: string, written = digits): string {
  // A number spread over cells leaves them in place, so that the columns stay in line.
  return `${CARD_MARK}${digits.slice(-4)}]${' |'.repeat(written.split('|').length - 1)}`;
}

export function maskCardNumbers(text: string): string {
  const pieces: string[] = [];
  let copied = 0;
  CANDIDATE.lastIndex = 0;
  for (let run = CANDIDATE.exec(text); run; run = CANDIDATE.exec(text)) {
    const isAfterCard = copied > 0 && run.index - copied < NEARBY;
    const card = cardNumberAt({ text, start: run.index, isAfterCard }, run[0]);
    CANDIDATE.lastIndex = run.index + (card?.written.length ?? 1);
    if (!card) continue;
    pieces.push(text.slice(copied, run.index), markFor(card.digits, card.written));
    copied = CANDIDATE.lastIndex;
  }
  return pieces.join('') + text.slice(copied);
}

/** A spreadsheet keeps 15 digits of a number, so a card number typed into one ends in 0 and fails Luhn. */
export function maskRoundedCardNumber(digits: string): string {
  return /^\d{15}0$/.test(digits) && MAJOR_BRAND.test(digits) ? markFor(digits) : digits;
}

/** ASCII, full-width and Thai digits. In all three, a digit's value is its last four bits. */
export const DIGIT = '[0-9０-９๐-๙]';
export const CARD_MARK = '[card ending ';

const GAP = '[ \\t\\n>|._*\\-\u2000-\u2015\u202f\u2212\u3000\u30fc\uff0d\uff0e]';
const CANDIDATE = new RegExp(`(?<!${DIGIT})${DIGIT}(?:${GAP}{0,5}${DIGIT}){12,19}`, 'g');
const GROUP = new RegExp(`${DIGIT}+`, 'g');

/** Visa, Mastercard, American Express, Diners, JCB, Discover and UnionPay, in their usual lengths. */
const MAJOR_BRAND =
  /^(?:(?:4\d|5[1-5]|35|6[25])\d{14}|(?:6011|64[4-9]\d)\d{12}|3[47]\d{13}|3(?:0[0-5]|[68]\d)\d{11})$/;
/** Ranges and lengths that cards use too, but that order numbers often fall into. */
const OTHER_BRAND = /^(?:4\d{12}|(?:2[2-7]|8[12])\d{14}|[3-6]\d{13,18}|1\d{14})$/;
const CARD_GROUPS = /^(?:\d\d|4-4-4-[1-4]|4-4-4-4-[1-3]|4-6-[45]|4-4-5|6-1[03]|8-8|4-12|12-4|4-8-4)$/;

const CARD_WORD =
  /card|\b(?:visa|master|amex|jcb|diners|unionpay|vcc|cc|pan|cv[vc]2?)\b|卡|银联|銀聯|カード|บัตร|카드|karte|carte|tarjeta/i;
const CARD_LABEL =
  /(?:(?<!(?:id|identity|member|membership|loyalty|key) )\b(?:card|cc|vcc|pan)(?: ?(?:number|num|no|nr))?|(?<!会员|會員)卡[号號]码?|信用卡|カード番号|บัตรเครดิต)[\s.:：#|=]{0,6}$/i;
const OTHER_LABEL =
  /(?:\b(?:ref|reference|booking|reservation|confirmation|order|voucher|invoice|itinerary|ticket|tel|phone|mobile|fax|tax|id|account)\b|[单單编編认認证證账帳][号號]|电话|電話|手机|手機|予約番号|การจอง|ประชาชน|ภาษี|โทร)[^\n\d]{0,14}$|\+ ?$/i;

function passesLuhn(digits: string): boolean {
  let sum = 0;
  for (let place = 0; place < digits.length; place++) {
    const digit = Number(digits[digits.length - 1 - place]) * (place % 2 ? 2 : 1);
    sum += digit > 9 ? digit - 9 : digit;
  }
  return sum % 10 === 0;
}

function asciiDigits(text: string): string {
  return text.replace(/\D/g, (digit) => String(digit.charCodeAt(0) & 0xf));
}

function isCardNumber(written: string, groups: string[], text: string, start: number): boolean {
  const digits = asciiDigits(groups.join(''));
  if (digits.length < 13 || digits.length > 19) return false;
  const isCardShaped = CARD_GROUPS.test(groups.map((group) => group.length).join('-'));
  const lead = text.slice(Math.max(0, start - 40), start);
  if (!passesLuhn(digits)) return false;

  const isMajor = MAJOR_BRAND.test(digits);
  const isNearCardWord = (): boolean => CARD_WORD.test(text.slice(Math.max(0, start - 200), start + 80));
  // Four rates in a row or a column have the shape of a card number, and one such row in ten passes Luhn.
  if (written.includes('|') || written.split('\n').length > 2)
    return isMajor && isCardShaped && isNearCardWord();
  if (CARD_LABEL.test(lead)) return isCardShaped || isMajor;
  if (isMajor && isCardShaped) return true;
  if (OTHER_LABEL.test(lead)) return false;
  if (isMajor) return isNearCardWord() || groups.every((group) => group.length === groups[0]?.length);
  if (!isCardShaped || !OTHER_BRAND.test(digits)) return false;
  return digits.length === 16 || groups.length > 1 || /^(?:4|62)/.test(digits) || isNearCardWord();
}

/** A card number with a typing error fails Luhn, and is one guess away from the real one. */
function isMistypedCardNumber(groups: string[], text: string, start: number): boolean {
  return (
    MAJOR_BRAND.test(asciiDigits(groups.join(''))) &&
    CARD_GROUPS.test(groups.map((group) => group.length).join('-')) &&
    CARD_LABEL.test(text.slice(Math.max(0, start - 40), start))
  );
}

/** The card number that the run of digits starts with, as written. An expiry date may follow it in the run. */
function cardNumberAt(text: string, start: number, run: string): string | undefined {
  const matches = [...run.matchAll(GROUP)];
  const readings = matches.map((last, index) => ({
    written: run.slice(0, last.index + last[0].length),
    groups: matches.slice(0, index + 1).map(([group]) => group),
  }));
  const whole = readings.filter(({ written }) => !/\p{Nd}/u.test(text[start + written.length] ?? ''));
  const valid = whole.filter(({ written, groups }) => isCardNumber(written, groups, text, start));
  const reading =
    valid.find(({ groups }) => MAJOR_BRAND.test(asciiDigits(groups.join('')))) ??
    valid.at(-1) ??
    whole.find(({ groups }) => isMistypedCardNumber(groups, text, start));
  return reading?.written;
}

function markFor(written: string): string {
  const lastFour = asciiDigits((written.match(GROUP) ?? []).join('')).slice(-4);
  // A number spread over cells leaves them in place, so that the columns stay in line.
  return `${CARD_MARK}${lastFour}]${' |'.repeat(written.split('|').length - 1)}`;
}

export function maskCardNumbers(text: string): string {
  const pieces: string[] = [];
  let copied = 0;
  CANDIDATE.lastIndex = 0;
  for (let run = CANDIDATE.exec(text); run; run = CANDIDATE.exec(text)) {
    const card = cardNumberAt(text, run.index, run[0]);
    CANDIDATE.lastIndex = run.index + (card?.length ?? 1);
    if (!card) continue;
    pieces.push(text.slice(copied, run.index), markFor(card));
    copied = CANDIDATE.lastIndex;
  }
  return pieces.join('') + text.slice(copied);
}

/** A spreadsheet keeps 15 digits of a number, so a card number typed into one ends in 0 and fails Luhn. */
export function maskRoundedCardNumber(digits: string): string {
  return /^\d{15}0$/.test(digits) && MAJOR_BRAND.test(digits) ? markFor(digits) : digits;
}

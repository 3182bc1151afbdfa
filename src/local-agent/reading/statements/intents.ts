import type { ActionType } from '../../../booking/questions/facts.js';
import {
  cue,
  matchesOf,
  overlaps,
  spanOf,
  textAfter,
  textBefore,
} from '../../../booking/wording/patterns.js';
import type { Span } from '../../../booking/wording/patterns.js';
import type { LineScan } from '../../../booking/wording/scan-line.js';
import { INTENT_CUES, WEIGHT } from './intent-vocabulary.js';
import { BOILERPLATE, DISARMED_AFTER, DISARMED_BEFORE, MONEY_BACK } from './disarming-vocabulary.js';

export interface IntentCue extends Span {
  type: ActionType;
  weight: number;
}

/** Things that can be cancelled while the rooms stay as they are. */
const SIDE_SERVICE =
  /^\s?(?:(?:the|our|my|their|an?|only|just)\s){0,2}(?:airport|transfer|pick.?up|dinner|lunch|breakfast|spa|extra bed|cot)|^(?:接[送机]|送机|早餐|晚餐|加床)/;
/** A flight that was cancelled or changed is a reason, not a request. */
const OTHER_SUBJECT =
  /(?:(?:flights?|flt)(?:\s░+)?|flight\s(?:home|back|out)|connection|train|ferry|conference|meeting|event|plans?|航班|班机|会议)(?:'s)?\s?(?:(?:has|have|was|were|is|been|got)\s){0,2}$|last (?:time|year),? (?:you|we|they)\s$|(?:airline|hotel|place)[a-z' ]{0,30} (?:has |have |had )?$(?<!(?:to|please|you|and) )|(?:航班|班机)[被因][^,]{0,6}$|(?:เที่ยวบิน|ไฟลต์|ไฟลท์)(?:ถูก|โดน)$/;
const OTHER_OBJECT = /^\s(?:(?:the|our|their|my|his|her)\s)?(?:flights?|flt)\b/;
/** A footer's "Need to change this booking?" */
const OFFERS_HELP = /^\s*(?:need|want) to [a-z ]{4,40}\?\s*$|变更[・や、](?:取消|キャンセル)(?:等|など)?は/;
const GIVES_REASON = /^\W{0,4}(?:reason[a-z ]{0,20}|原因|理由|เหตุผล)\s?:/;
const THEREFORE = cue('so, therefore, hence', '所以, 因此, ので, ため, จึง, เลย');
const ASKS_OUTRIGHT = cue('please, pls, kindly, if (?:you )?(?:could|can|would|possible)', '请, 烦, ขอ');
const BARE_NOUN = /^(?:cancell?ation|amendment)s?$/;
const NOUN_IS_WANTED = cue(
  'request(?:ing)?, process, confirm, proceed, acknowledge, note, accept, make, following, attached, below',
);
const NOUN_IS_TERM = cue(
  'free, no shows?, later?, until, before, prior, days?, hours?, charged?, must, any, allowed, possible, terms',
);

/** Words that are a request only when a reference follows: "release AB-1", "NEW AB-2". */
const BEFORE_REFERENCE: [ActionType, RegExp][] = [
  ['cancel_booking', /(?:^|please|pls|kindly)\s?(?:release|drop|delete|void|kill)\s(?:booking\s)?$/],
  ['new_booking', /^\W{0,4}new\W{1,3}$/],
];

const HAS_PAID = cue(
  '(?:transferred(?! to (?:an?|the) ?(?:other|different|later))|wired|remitted|deposited|credited|settled|paid(?! me| us)|sen[td](?= you| by| the| to| yesterday| today)|sent|trs?fd?|t/t|tt.?ed|went (?:out|to you)|xfer(?:red|d)?|(?:did|made|done) (?:░+ |yesterday )?(?:the|a) (?:bank )?(?:transfer[a-z]*|payment|wire))(?! (?:on arrival|at check|directly|by (?:the )?guest))',
  '[汇转打付]了, โอน[^░]{0,16}░+[^░]{0,4}แล้ว, 已[汇转打付], 已经.{0,24}[汇转存]到, 汇出, 振込, 送金',
);
const BARE_PAYMENT = /(?<=(?:amt|amount|deposit|balance|payment)\s)\d{1,3},\d{3}/g;
const NOT_PAID_NOW = cue(
  "will, shall, please, pls, kindly, be, not, [a-z]+n't, no, if, once, when, last (?:year|time|stay), in 20\\d\\d, rates?, quot(?!ing)[a-z]+, invoice for, per night, you",
  '未, 没, 将, 会, 上次, 去年, 予定',
);

/** Cues that rest on what a mention is, which the blanked text no longer shows. */
export function mentionIntents(scan: LineScan): IntentCue[] {
  const [sum] = [...scan.money, ...matchesOf(BARE_PAYMENT, scan.rest).map(spanOf)];
  const isPaid =
    sum &&
    HAS_PAID.test(scan.rest) &&
    !NOT_PAID_NOW.test(
      scan.rest
        .replace(/, (?:so|pls|please|kindly|the (?:remaining|rest|balance)) .*/, '')
        .replace(/(?:to|sen[td]|wired|paid|let|inform|tell) you/g, ''),
    );
  const payment: IntentCue[] = isPaid
    ? [{ type: 'payment_notice', weight: WEIGHT.request, start: sum.start, end: sum.end }]
    : [];
  return [...payment, ...referenceIntents(scan)];
}

function referenceIntents({ references, rest }: LineScan): IntentCue[] {
  return references.flatMap(({ start, end }) =>
    BEFORE_REFERENCE.filter(([, words]) => words.test(rest.slice(0, start))).map(([type]) => ({
      type,
      weight: WEIGHT.request,
      start,
      end,
    })),
  );
}

/** What a clause asks for, in order. `text` is folded, with the mentions blanked out. */
export function findIntents(text: string): IntentCue[] {
  if (OFFERS_HELP.test(text) || GIVES_REASON.test(text)) return [];
  const claimed: IntentCue[] = [];
  for (const { type, weight, words: cues } of INTENT_CUES) {
    for (const span of matchesOf(cues, text).map(spanOf)) {
      if (!claimed.some((other) => overlaps(span, other))) claimed.push({ type, weight, ...span });
    }
  }
  return claimed
    .filter((found) => isMeant(found, text) && !isReason(found, claimed, text))
    .map((found): IntentCue => {
      const isSideService = found.type === 'cancel_booking' && SIDE_SERVICE.test(textAfter(text, found.end));
      return isSideService ? { ...found, type: 'amend_booking', weight: WEIGHT.request } : found;
    })
    .sort((one, other) => one.start - other.start);
}

/** Whether the clause has the usual words for this request, and takes their force away: "please do not cancel". */
export function disarmsCue(words: string, wanted: ActionType): boolean {
  if (wanted === 'payment_notice' && MONEY_BACK.test(words)) return true;
  return INTENT_CUES.filter(({ type, weight }) => type === wanted && weight === WEIGHT.request).some(
    ({ words: cues }) =>
      matchesOf(cues, words).some(
        (match) =>
          DISARMED_BEFORE.test(textBefore(words, match.index, 60)) ||
          DISARMED_AFTER.test(textAfter(words, spanOf(match).end)),
      ),
  );
}

/** In "the course has moved online, so please cancel", only the second cue is the request. */
function isReason({ type, end }: IntentCue, all: IntentCue[], text: string): boolean {
  const follows = (other: IntentCue): boolean =>
    other.type === 'cancel_booking' && other.start > end && THEREFORE.test(text.slice(end, other.start));
  const isDone =
    text.slice(0, end).endsWith('ed') &&
    all.some((other) => other.type === 'cancel_booking' && other.start < 3);
  if (type === 'amend_booking' && isDone) return true;
  return type === 'amend_booking' && all.some(follows) && !text.slice(0, end + 4).includes('░');
}

function isMeant({ type, start, end }: IntentCue, text: string): boolean {
  if (type === 'no_action' || type === 'inquiry') return true;
  const [before, words, after] = [textBefore(text, start, 60), text.slice(start, end), textAfter(text, end)];
  const isPolite =
    ASKS_OUTRIGHT.test(words) || /if (?:you )?(?:could|can|would|possible)/.test(before + words);
  if ((DISARMED_BEFORE.test(before) && !isPolite) || DISARMED_AFTER.test(after)) return false;
  if (type === 'new_booking') return true;
  if (BARE_NOUN.test(words)) {
    const isTitle =
      text.replace(/[^a-z]/g, '').length < 45 && !NOUN_IS_TERM.test(text) && !/^[\s:]*\d{1,3}$/.test(after);
    return isTitle || (NOUN_IS_WANTED.test(before) && !NOUN_IS_TERM.test(before));
  }
  return (
    !OTHER_SUBJECT.test(before) &&
    !OTHER_OBJECT.test(after) &&
    (!BOILERPLATE.test(text.slice(0, end) + (after.split(',')[0] ?? '')) ||
      ASKS_OUTRIGHT.test(before + words))
  );
}

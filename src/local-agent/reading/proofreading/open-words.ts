import { anyOf, cue, matchesOf, pattern, type Span, spanOf } from '../../../booking/wording/patterns.js';
import { phraseAt } from '../statements/phrases.js';
import { type Check, givesValues, type Sentence } from './proof.js';
import { isWeekdayAlone } from './stay-days.js';

const UNSURE = pattern(
  anyOf(
    `(?<=[a-z] )(?<!(?:in|for|of|our|the|early|late|mid|next|this|and|to) )may(?= [a-z])(?! (?:i|we|have [a-z]+d|be (?:used|stored|processed|shared|privileged|legally)) ), might, maybe, perhaps, possibly, probably, either(?! way| side| party), depend(?:s|ing)?, unsure, torn, hesitat[a-z]+,
     not (?:yet )?(?:sure|certain|decided|fixed|final), undecided, tb[acd], provisional(?:ly)?, tentative(?:ly)?, (?:un)?likely,
     (?:have|has)(?:n't| not) (?:yet )?(?:decided|settled|fixed), (?:don't|do not) (?:yet )?know, could (?:be|change|also), still (?:deciding|open|waiting)`,
    '可能(?![でなか性]), 也许, 或许, 说不定, 不一定, 不确定, 看情况, 再定, [没未]有?(?:确?定|决定|想好), 还没(?:告诉|说好?), ยัง(?:สรุป|กำหนด|ระบุ).{0,10}ไม่ได้, 待定, 暂定, 犹豫, 纠结, 迷って, ลังเล, かもしれ, 可能性, 次第, によっては, 決まっていま, 決まってお, อาจ(?!ารย์), ไม่แน่, ยังไม่(?:ได้)?(?:สรุป|กำหนด|ตัดสิน|ทราบ)',
  ),
  'g',
);
const OF_THE_STAY = cue(
  'nights?, days?, dates?, week(?:end)?s?, months?, stay(?:ing)?, extend, longer, arriv[a-z]+, leav(?:e|ing), depart[a-z]*, check (?:in|out), (?:another|more|extra|second|third|many|of) rooms?, room type, join(?:s|ing)?, com(?:e|ing)',
  '[一两几多少][天晚间], 哪天, 怎么住, 几个人, 日期, 房型, 房数, 间数, 人数, 续住, 退房, 入住, 泊, 日程, 室数, タイプ, 人数, คืน, วัน, ห้อง, จำนวน',
);
/** The hour, a meal and the terms of cancelling may stay open. */
const OF_SOMETHING_ELSE = cue(
  "luggage, suitcases?, bags?, [ap]m, o'clock, noon, midnight, late, early, time, eta, hours?, flight (?:no|number|details), names?, breakfast, dinner, lunch, meeting, cancel[a-z]*, released?, penalty, charged?",
  '[点时], 行李, 荷物, 电话, 深夜, 凌晨, 半夜, 比较晚, 很晚, 会[议客], 名单, 取消, 遅く, ทุ่ม, โมง, ดึก, เที่ยง',
);
const OR = cue('or', '或, か(?![らり]), または, หรือ');

function leavesOpen(sentence: Sentence, word: Span): boolean {
  const { dates, rooms, quantities } = sentence.scan;
  const phrase = phraseAt(sentence.scan.rest, word);
  const holds = ({ start }: Span): boolean => start >= phrase.start && start < phrase.end;
  const values = [
    ...dates.filter(({ cue: role }) => role?.role !== 'other'),
    ...rooms,
    ...quantities.filter(({ kind }) => kind === 'nights'),
  ];
  const namesHour = /\d:\d\d|\d\s?[ap]m|\d[点时]/.test(sentence.folded.slice(phrase.start, phrase.end));
  return (
    (values.some(holds) || OF_THE_STAY.test(phrase.words)) &&
    !namesHour &&
    !OF_SOMETHING_ELSE.test(phrase.words)
  );
}

const unsure: Check = {
  note: 'The mail leaves something about the stay open.',
  whenAny: ['new_booking', 'amend_booking'],
  find: (proof) =>
    proof.sentences.find((sentence) =>
      matchesOf(UNSURE, sentence.scan.rest).some((word) => leavesOpen(sentence, spanOf(word))),
    ),
};

const choice: Check = {
  note: 'The mail offers a choice, and does not make it.',
  find: ({ sentences }) =>
    sentences.filter(givesValues).find(({ scan: { dates, rooms, rest } }) =>
      [dates, rooms].some((mentions: Span[]) =>
        mentions.some((one, index) => {
          const gap = rest.slice(one.end, mentions[index + 1]?.start ?? one.end);
          return gap.length < 24 && OR.test(gap);
        }),
      ),
    ),
};

const OTHER_LENGTH = cue(
  '(?:stay(?:s|ing)?) (?:on|longer|behind), (?:days?|nights?) (?:earlier|later|longer)(?! than (?:i|we) (?:first |had )?(?:said|thought)), (?:extra|additional|more|further) (?:days?|nights?), days? (?:before|after) (?:the (?:rest|others)|us), night (?:before|after) only, peak night, (?:check (?:in|out)|arrive|leave) (?:on )?the (?:day|night|evening|morning) (?:before|after), (?:leav(?:e|es|ing)|arriv(?:e|es|ing)|com(?:e|es|ing)|join(?:s|ing)?(?: us)?) (?:earlier|later|sooner)',
  '[多少]住, [早晚](?:[一两几]天|走), 提前[一两几]天[走离退], 先走, 提前(?:回国|离开), 先に(?:帰|チェックアウト|出発), 延泊, 前泊, 後泊, 日遅れ, พักต่อ, กลับก่อน, ตามมา',
);
const TERMS = cue(
  'cancel[a-z]*, deposit, pay[a-z]*, names?, list, sen[dt], cut off, released?, notice, due, settle[a-z]*, invoice',
  '取消, 名单, 付',
);

const otherLength: Check = {
  note: 'Some nights may lie outside the dates that the mail gives.',
  whenAll: ['new_booking'],
  find: (proof) =>
    proof.sentences.find(
      ({ scan: { rest, dates } }) =>
        (dates.every(isWeekdayAlone) || / only\b/.test(rest)) && OTHER_LENGTH.test(rest) && !TERMS.test(rest),
    ),
};

const IF = pattern(
  anyOf(
    'if(?! (?:at all )?(?:poss[a-z]*|(?:i|we) have [a-z]+ed|available|so|not|any|ok|necessary|needed|you|they can|that|this|it|there|the (?:hotel|room|rate)|one is|still))',
    '如果?(?=[^,]{0,8}(?:来|去|批|签证|同意)), (?:参加|来る|行く)場合',
  ),
  'g',
);

const onCondition: Check = {
  note: 'The stay or the rooms depend on a condition.',
  find: ({ sentences }) =>
    sentences.find((each) => givesValues(each) && matchesOf(IF, each.scan.rest).length > 0),
};

const NOT_CHOSEN = cue(
  "(?:(?:not|n't) (?:yet )?(?:know|sure|decided)|to ask) which(?! (?:flight|terminal|floor|card|address|airport|hotel|of you))",
  '[没未]有?(?:确?定|决定|想好).{0,3}哪[个天种], どちら[^。]{0,10}(?:未定|決まって[いお][まりな])',
);

const notChosen: Check = {
  note: 'The mail leaves a choice open.',
  whenAny: ['new_booking', 'amend_booking'],
  find: (proof) => proof.sentences.find(({ scan }) => NOT_CHOSEN.test(scan.rest)),
};

const GUESSED = cue('(?:my|a|rough|best|an) (?:guess|estimate), guesstimate, ballpark', '估计的, 预估, 概算');

const guessed: Check = {
  note: 'A number in the mail is only a guess.',
  whenAll: ['new_booking'],
  find: (proof) =>
    proof.sentences.find(
      ({ scan: { rest, money } }) =>
        GUESSED.test(rest) && money.length === 0 && !OF_SOMETHING_ELSE.test(rest),
    ),
};

const MISTAKEN = cue(
  'wrong (?:month|dates?|day|year|week|room), (?:dates?|room type|numbers?) (?:above )?(?:is|are) wrong',
  '[选填订写]错.{0,2}(?:日期|月|房型), (?:日期|房型)不对, (?:日程|日付|月)を間違',
);

const mistaken: Check = {
  note: 'The mail says that a value in it is a mistake.',
  whenAll: ['new_booking'],
  find: (proof) => proof.sentences.find(({ scan }) => MISTAKEN.test(scan.rest)),
};

const OPEN_STATUS = cue(
  'draft, declined, rejected, expired, quot(?:e|ation), no show, modified, awaiting approval, tentative, provisional, optional, option, on hold, wait list(?:ed)?, tb[cd], not (?:needed|required|confirmed), unconfirmed',
  '草稿, 失效, 待支付, 待审, 暂定, 候补, 待定, 未定, 不需要, 仮[押予], キャンセル待ち, ยังไม่ยืนยัน',
);
const LONGEST_STATUS = 28;

const openStatus: Check = {
  note: 'A row or a status marks the booking as not firm.',
  whenAny: ['new_booking'],
  find: (proof) =>
    proof.sentences.find(
      ({ kind, label, folded }) =>
        (label === 'action' || (kind === 'row' && !label)) &&
        folded.length <= LONGEST_STATUS &&
        OPEN_STATUS.test(folded) &&
        !OF_SOMETHING_ELSE.test(folded),
    ),
};

export const OPEN_WORD_CHECKS = [
  openStatus,
  mistaken,
  unsure,
  guessed,
  choice,
  notChosen,
  onCondition,
  otherLength,
];

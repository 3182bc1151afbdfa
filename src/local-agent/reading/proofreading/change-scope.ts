// An Order has one stay and one set of rooms. A change for some guests or nights, or one that is not settled, fits neither.
import { blankOut, cue } from '../../../booking/wording/patterns.js';
import {
  type Check,
  givesRooms,
  givesStay,
  givesValues,
  type Proof,
  type Sentence,
  valuesOf,
} from './proof.js';

const CHOICE_OR_CONDITION = cue(
  `or(?! not), either, ^should (?:the|our|they|we), if not, option [a-c1-3], poss(?:ibly|\\.)?, pending, subject to(?! avail), depending, not sure, will advise, to be (?:specified|advised|decided)`,
  `或, ░还是░, 如果(?![可方有需]|不麻烦), 如果有[^,]{0,8}就, 若(?![可方有需干]), 假如, 要是, 的话(?<!可以的话|方便的话), 不是[^,。]{1,12},就是, [没未]有?(?:确?定|决定|想好)(?!金), 再[说諗]|商量, 讨论, 要不要,
   どちら, [るう]か、, 迷って, (?<!可能|できる)なら(?!ず|な|びに), [りたま]したら(?<!ございましたら|でしたら), 場合のみ, หาก(?!ได้|เป็นไปได้|สะดวก|มี), ตกลงกันไม่ได้, 次第(?![でだ]?ございま), であれば(?<!可能であれば), 确认中, หรือ(?!ไม่(?!ก็)|เปล่า), ถ้า(?!ได้|เป็นไปได้|สะดวก|มี(?:ค่า|ส่วน)), ขึ้นอยู่กับ, ไม่แน่`,
);
const OF_MONEY = cue(
  'charges?, fees?, penalty, difference, invoice, refund, questions?, call',
  '差价, 费, 问题, 电话, 料金が(?!同), ค่า',
);

/** In 大床还是2间, 还是 is "still" and not "or". */
function withoutStill({ scan: { rest, rooms } }: Sentence): string {
  const stills = rooms.flatMap(({ count, end }, index) => {
    const next = rooms[index + 1];
    return count === null && next?.type === null && rest.slice(end, next.start) === '还是'
      ? [{ start: end, end: next.start }]
      : [];
  });
  return blankOut(rest, stills);
}

const unsettled: Check = {
  note: 'The change depends on a choice or a condition.',
  whenAll: ['amend_booking'],
  find: (proof) =>
    proof.sentences.find(
      (sentence) =>
        (givesValues(sentence) || sentence.scan.rooms.length + sentence.scan.quantities.length > 0) &&
        CHOICE_OR_CONDITION.test(withoutStill(sentence)) &&
        !OF_MONEY.test(sentence.scan.rest),
    ),
};

const SOME_NIGHTS = cue(
  '(?:first|last|final|that|one|1st) (?:night|nt) only, only (?:for |on )?the (?:first|last), (?:part|half) of the (?:stay|period), part way, mid stay, in the middle, half way',
  '只在, 当晚加, 中间有?░, 途中, より.{0,4}遅れ, 比[^,]{1,6}[早晚].天, 只住[头前后最], 最[后初]░+[退加减], เฉพาะคืน, เข้าช้ากว่า, เว้นไป, 空けて',
);
const SOME_GUESTS = cue(
  '(?:his|her) (?:room|rm) only, only (?:his|her|their) (?:room|rm), ^(?:room|rm) \\d(?= :), the rest of us, ahead of (?:the )?(?:group|grp)',
  '有的, 半数, の部屋(?:のみ|だけ), だけ先に, 只有[他她]',
);

const THE_OTHERS = cue(
  'everyone else, (?:the )?other (?:rooms|guests), the others',
  '一半, 其[他余]人, [他ほ]か?の(?:メンバー|方|者), [名人]のみ, คนอื่น',
);
const A_NIGHT = cue(
  'night, nt',
  '(?<![全每])[晚泊](?![数一餐到]), 最[终終后後初]の?░, คืน(?:แรก|สุดท้าย|อื่น), บางคืน',
);

function changesRooms({ facts }: Proof): boolean {
  return valuesOf(facts, 'rooms_added', 'previous_room_type').length > 0;
}

const partial: Check = {
  note: 'The change may be for some of the guests or some of the nights.',
  whenAll: ['amend_booking'],
  find: (proof) =>
    proof.sentences.find(
      (sentence) =>
        (givesValues(sentence) && SOME_NIGHTS.test(sentence.scan.rest)) ||
        (changesRooms(proof) && SOME_NIGHTS.test(sentence.folded)) ||
        (givesRooms(sentence) &&
          !givesStay(proof) &&
          A_NIGHT.test(sentence.scan.rest.replace(/(?:per|a|each|every|\/) ?night|前泊|宿泊/g, ''))) ||
        (givesStay(proof) &&
          !changesRooms(proof) &&
          THE_OTHERS.test(sentence.evidence.quote.toLowerCase())) ||
        (givesStay(sentence) && !givesRooms(sentence) && SOME_GUESTS.test(sentence.scan.rest)),
    ),
};

export const CHANGE_SCOPE_CHECKS = [unsettled, partial];

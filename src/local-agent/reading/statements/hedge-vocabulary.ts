import { MONTH } from '../../../booking/wording/date-vocabulary.js';
import { NUMBER } from '../../../booking/wording/numbers.js';
import { anyOf, cue, pattern, raw } from '../../../booking/wording/patterns.js';
import { ANY_GRADE } from '../../../booking/wording/room-vocabulary.js';

export const UNDECIDED = pattern(
  [
    raw`${anyOf('dates?, check (?:in|out), arrival, departure, number of (?:rooms|nights), room (?:type|count), nights')}[\s:]{1,3}(?:(?:is|are|still|yet)\s){0,3}${anyOf(
      'tb[acd], to be (?:confirmed|advised|decided), not (?:yet )?(?:fixed|final|confirmed|decided|certain), (?:may|might|could) (?:still )?(?:change|shift|move), flexible, tentative, uncertain',
    )}`,
    anyOf(
      raw`not (?:yet )?(?:sure|decided) (?:yet )?(?:about |of |on )?(?:the )?(?:dates?|how many|how long|which|when|whether),
       (?:will|i'll|we'll|i|we) (?:send|confirm|advise|give|tell|let) (?:you )?(?:know )?(?:the|our) (?:exact |final )?dates,
       (?:possibly|maybe|perhaps) (?:a (?:second|third|fourth)|another|(?:one|two|\d) more),
       placeholders?, final (?:count|numbers?) (?:after|to follow|later), later in the month, nothing definite, not (?:yet )?definite, (?:may|might) (?:extend|prefer|(?:also )?(?:stay|need|arrive|leave|add)(?= (?:a day|longer|more|one more|another|an extra (?:room|night)|(?:on )?░)))`,
      '(?:日期|入住时间|房型|房间?数量?|间数|天数|日程|泊数|室数)[还尚仍暂は]{0,2}(?:待定|未定|[没未不]有?确?定|可能), 哪天.{0,2}[没未不]确?定, 可能会?(?:[早晚]|提前|推迟|多住|少住)[一两几]天, (?:タイプ|室数|日程)は追って, 泊になるか',
    ),
  ].join('|'),
);
export const SECOND_THOUGHT = cue(
  raw`i meant?, (?:sorry|actually|no wait),? (?:make|it|that), scratch that, oops, (?<=^|ps:? )wait(?=,), ^actually(?![^.]*\boffice), (?:that|it) should (?:be|read), on second thoughts?, correction`,
  '[写说打]错, 更正, 不对, 订正, 等等,? ?我, 那就是, 还是改',
);
export const CONDITION = cue(
  raw`only if, will (?:book|reserve|take)(?=[^.]{0,80}\b(?:if|once)\b(?! (?:it is |they are |still )?(?:available|possible|you can|you could))), if (?:the |our |my )?[a-z]+ (?:agrees?|approves?),
   provided that, on condition, as long as, if (?:the )?(?:rate|price) is, (?:subject to|pending) (?:(?:our|the|my|client'?s?|final|visa|management) ){0,3}(?:approval|visas?), (?<!cancel (?:everything|all|all rooms|all the rooms) )except, (?<=░,? )(?:less|minus)(?= (?:the )?[\d░])`,
  '前提是, 除了',
);

/** Some of the party keep other dates, which one stay cannot express. */
export const SOME_GUESTS = cue(
  '(?:one|two|three|some|\\d) of (?:the|them|us|our|these), one (?:couple|guest|family), the others?, (?:for|only) (?:mrs?|ms)\\.? [a-z]+ only',
  '其中, 部分客人, のうち',
);
export const OTHER_TIMING = cue(
  '(?:days?|nights?|░+) (?:earlier|later|early|longer), extend, (?:first|last) night',
  '[提早晚][前走到]?一天, 续住, 延泊',
);
const HARMLESS = anyOf(
  'cots?, cribs?, baby, parking, cars?, vans?, coach, bus, breakfasts?, dinners?, airport, transfers?, tour, tl, ttl, guides?, drivers?, foc, free, beds?, staff, each, for, of, on, in, with, is, will, seniors?, students?, teachers?, couples?, days?',
);
/** In a list of rooms, a counted thing that no reader knows may be another room. */
export const UNKNOWN_ITEM = pattern(
  raw`^\s?(?:,|and|plus|[&+])\s?(?:and\s)?${NUMBER}\s?(?:x\s)?(?!${HARMLESS})[a-z]{3}|^\s${NUMBER}\s?(?!${HARMLESS})[b-df-hj-np-tv-xz]{3}(?![a-z])|^\+?\d\d?[双三套]`,
);
export const AT_THE_START = cue(
  'at the (?:beginning|start|front), (?<=░\\s)(?:before|earlier|prior), first night',
  '提前, 前泊',
);
export const SOME_NIGHTS = cue(
  '(?:first|second|last|final) (?:night|░+)(?! (?:deposit|charge))',
  '[第最][一二后]一?晚, 首晚, 初日, 最終日',
);
export const MORE_GUESTS = pattern(
  raw`(?:add|remove)\s${NUMBER}\s(?:more\s|extra\s)?(?:adult|child|person|guest|pax)|增?加${NUMBER}[位个名]?(?:成?人|客人|儿童)`,
);
/** A sum in words that `findMoney` has not taken. */
export const SPELLED_SUM =
  /(?:hundred|thousand)(?: and [a-z-]+)? baht|[千百万](?:泰?铢|バーツ)|(?:ร้อย|พัน|หมื่น)บาท(?!(?:ถ้วน)?\))/;
export const A_VALUE = pattern(`░|${NUMBER}|${MONTH}`);
/** A room that borrows its words from another: "also one for Mr Lee", "and a deluxe". */
export const UNNAMED_ROOM = pattern(
  raw`(?:also|and|plus)\s(?:(?:one|two|another|the same|a couple|a few|some)(?:\smore)?\sfor\s|(?:an?|one)\s${ANY_GRADE}(?!\s?[a-z]{4}))`,
);
export const CANCELS = /(?:cancel|cxl|取消|ยกเลิก)\s?$/;
export const MOVED_FROM = /(?:move|postpone|shift|reschedule)[^,]*\sfrom\s$/;

// A voucher's status, its lists and its remarks must agree with its fields. These look at every line, small print too.
import type { MailRequest } from '../../../booking/questions/facts.js';
import { partsOf } from '../../../booking/wording/calendar.js';
import { MONTH, monthOf } from '../../../booking/wording/date-vocabulary.js';
import { fold } from '../../../booking/wording/fold.js';
import { anyOf, cue, pattern, raw } from '../../../booking/wording/patterns.js';
import type { LineScan, LineScanner } from '../../../booking/wording/scan-line.js';
import type { MaterialPart } from '../../../mail/material.js';
import { evidenceOf, MAX_QUOTE } from '../layout/clause.js';
import { isNightlyPrice } from '../notices/voucher-lines.js';
import { partsToProofread, type ReadStay, stayOf, valuesOf, nightsOf } from './proof.js';
import { isDay, liesWithin } from './stay-days.js';

interface Line {
  part: MaterialPart;
  text: string;
  folded: string;
  scan: LineScan;
}

interface Booked extends ReadStay {
  rooms: number;
}

type LineCheck = [note: string, find: (lines: Line[], booked: Booked) => Line | undefined];

const OPEN_STATUS = pattern(
  raw`${anyOf('status, state, approval', '状态, 审[批核], 承认, สถานะ')}[\s.:|]{1,24}${anyOf(
    'pending(?! (?:hotel |your )?(?:confirm|ack|reply)), draft, wait list(?:ed)?, tentative, provisional, declined, rejected, not (?:yet )?approved, awaiting (?:approval|payment)',
    '草稿, 待(?:审|支付|付款), 未(?:审|批|承认), 暂定, 候补, 仮, รออนุมัติ, รอดำเนินการ, รอชำระ, ฉบับร่าง',
  )}`,
);
const OTHER_ACTION = pattern(
  raw`^[\s*]*(?:${anyOf('action, status, type', '类别, 区分, 状态')}[\s.:|]+)?${anyOf('cancel(?:led|lation)?, cxl', '取消, キャンセル, ยกเลิก')}[\s*.]*$`,
);
const ROOM_NUMBER =
  /^[\s*|■]{0,3}(?:(?:room|rm|房间|客室|ห้องที่)\s?(\d\d?)(?![\d-])|(\d\d?)室目|第(\d\d?)[房间])[\s:|(](?![^|]*\|\s*-?\s*$)/;
const OTHER_MONTH = pattern(
  raw`(?:(?:trip|stay|dates?) (?:is|are) in|meant|should be(?: in)?) (${MONTH})(?!\s?\d)`,
);
const UNDOES = cue(
  '(?:do|does|will) not come back, (?:just|only) the first night, not a real (?:booking|guest), test booking',
  '别留房, [勿不]要?留房, 没有真实, 测试(?:订?单|下), 一[绪緒]に(?:行く|泊ま)ことになり, ถ้าไม่มีก็ไม่เอา',
);

const CHECKS: LineCheck[] = [
  [
    'A status marks the booking as not firm.',
    (lines) => lines.find(({ folded }) => OPEN_STATUS.test(folded)),
  ],
  [
    'The form is also marked as a cancellation.',
    (lines) => lines.find(({ folded }) => OTHER_ACTION.test(folded) && /[:|]/.test(folded)),
  ],
  [
    'The mail numbers more rooms than it counts.',
    (lines, { rooms }) =>
      lines.find(
        (line) => roomNumberOf(line) === rooms + 1 && lines.some((each) => roomNumberOf(each) === 1),
      ),
  ],
  ['The nightly prices are for other nights than those of the stay.', otherNights],
  [
    'A remark may undo the booking, or name another month.',
    (lines, stay) => lines.find((line) => undoes(line, stay)),
  ],
];

function roomNumberOf({ folded }: Line): number {
  return Number(ROOM_NUMBER.exec(folded)?.slice(1).find(Boolean));
}

function otherNights(lines: Line[], stay: ReadStay): Line | undefined {
  const priced = lines.filter(
    ({ scan }) => isNightlyPrice(scan) && !scan.dates[0]?.cue && !scan.dates[0]?.loose,
  );
  const nights = priced.flatMap(({ scan }) => scan.dates[0] ?? []);
  const days = new Set(nights.map(({ readings: [first] }) => `${first?.month}/${first?.day}`));
  const isOutside = nights.some((date) => !isDay(date, stay.arrival) && !liesWithin(date, stay));
  const areSingleNights = priced.every(({ scan }) => scan.dates.length === 1);
  const areTooFew = areSingleNights && days.size < nightsOf(stay);
  return days.size > 1 && (isOutside || areTooFew) ? priced[0] : undefined;
}

function undoes({ folded }: Line, { arrival, departure }: ReadStay): boolean {
  const month = OTHER_MONTH.exec(folded)?.[1];
  const isOtherMonth =
    month !== undefined && ![arrival, departure].some((end) => partsOf(end).month === monthOf(month));
  return isOtherMonth || UNDOES.test(folded);
}

/** The same requests, with a doubt if they are one clear new booking that some line disagrees with. */
export function heldAgainstLines(
  requests: MailRequest[],
  parts: MaterialPart[],
  scan: LineScanner,
): MailRequest[] {
  const [request, other] = requests;
  const stay = request?.type === 'new_booking' && !other && request.doubts.length === 0 && stayOf(request);
  if (!request || !stay) return requests;
  const lines = partsToProofread(parts).flatMap((part) =>
    part.text.split('\n').map((text) => ({ part, text, folded: fold(text), scan: scan(fold(text)) })),
  );
  const rooms = valuesOf(request.facts, 'room_count').reduce((sum, count) => sum + Number(count), 0);
  for (const [note, find] of CHECKS) {
    const line = find(lines, { ...stay, rooms });
    if (!line) continue;
    const evidence = evidenceOf(line.part, line.text.slice(0, MAX_QUOTE));
    return [{ ...request, doubts: [{ field: null, kind: 'ambiguous', note, evidence }] }];
  }
  return requests;
}

// Wording under which a cancellation may leave the booking, or some of it, standing.
import { cue } from '../../../booking/wording/patterns.js';
import { THE_ROOM } from '../../../booking/wording/terms.js';
import type { Statement } from '../statements/statement.js';
import { IS_UNCHANGED } from '../statements/unchanged.js';
import { asksFor } from './draft.js';
import type { Findings } from './findings.js';

const ON_CONDITION = cue(
  `unless, otherwise, (?:as|so) long as, provid(?:ed|ing) (?:that|it|there|the|we|you), (?<!(?:know|advise|confirm|check|grateful|appreciate|appreciated|it) )if(?! (?:possible|so|(?:there (?:is|are) |you have )?any|you (?:need|could|can|would)(?![a-z']| not)|not (?:already|yet)))`,
  '(?:如果|若|否则|如[无没不]).{0,60}取消, (?:場合|なければ).{0,30}キャンセル, (?:หาก|ถ้า).{0,80}ยกเลิก',
);
const CANCELS_A_GUEST = /cancel\s(?:mrs?|ms|miss|dr)\b(?![^,]{0,40}(?:'s|booking|reservation|░))/;

const WAS_CANCELLED = /[a-z]{3} (?:has been|have been|was|were|is|are|got) (?:now )?cancell?ed/;
const OF_THE_STAY = cue(
  'please, pls, kindly, bookings?, reservations?, rooms?, stay, trip, tour, group, visit, order, it, this, following',
);
const OTHERS_COME = cue('the (?:rest|others) (?:will|are|is|still)', 'は予定[ど通]り?お?り?(?:宿泊|伺|参)');
const OTHER_BOOKINGS = cue('groups?, bookings?, reservations?, departures?', '件');

const RESERVATIONS: [words: RegExp, note: string][] = [
  [ON_CONDITION, 'The cancellation depends on a condition.'],
  [
    cue(
      "^why, thinking (?:of|about), considering, (?:did not|didn't|never) (?:ask|request), (?:is|was) (?:now )?cancell?ed(?=[^.]{0,40}\\?)",
      '为什么, 为何, 考虑, 検討, ทำไม',
    ),
    'The mail speaks of a cancellation, and may not ask for one.',
  ],
  [
    cue(
      'except, apart from, other than, all but, (?:all|everything) (?:after|before|from)(?= ░), (?<=cancel )one of(?= ░+ and)',
      '除了, 以外, ยกเว้น',
    ),
    'The cancellation has an exception.',
  ],
  [CANCELS_A_GUEST, 'The mail may cancel one guest only.'],
  [
    cue(
      'reinstate, restore, undo(?! (?:my|our|the) (?:reserv|book)), cancell?ed (?:it )?(?:by mistake|in error)',
      '恢复(?!库存|销售|房态), 误取消',
    ),
    'The mail may take a cancellation back.',
  ],
  [/cancel\s(?:the|our|my)\sother\s(?!.{0,24}░)/, 'The mail cancels another booking, and does not name it.'],
];

/** "The match has been cancelled" may leave the rooms standing. */
function isOfSomethingElse({ rest, references, rooms, part }: Statement): boolean {
  return (
    part.kind === 'body' &&
    references.length + rooms.length === 0 &&
    WAS_CANCELLED.test(rest) &&
    !OF_THE_STAY.test(rest)
  );
}

export function doubtCancellation(statements: Statement[], found: Findings): void {
  const cancelling = statements.filter((each) => asksFor(each, 'cancel_booking'));
  if (cancelling.length > 0 && cancelling.every(isOfSomethingElse))
    found.doubt(null, 'ambiguous', 'What is cancelled may not be the booking.', cancelling[0]?.evidence);
  for (const { rest, intents, references, evidence } of statements) {
    const cancels = intents.some(({ type }) => type === 'cancel_booking');
    const [, note] = RESERVATIONS.find(([words]) => cancels && words.test(rest)) ?? [];
    if (note) found.doubt(null, 'ambiguous', note, evidence);
    if (references.length === 0 && OTHERS_COME.test(rest) && !OTHER_BOOKINGS.test(rest))
      found.doubt(null, 'ambiguous', 'Some of the guests may still come.', evidence);
    if (
      !cancels &&
      references.some(({ value }) => value === found.value('reference')) &&
      IS_UNCHANGED.test(rest)
    )
      found.doubt(null, 'contradictory', 'The mail also says that this booking stands.', evidence);
  }
}

/** "Cancel the room for Ben" is about one room, which need not be the whole booking. */
export function noteSingleRoom(statements: Statement[], found: Findings): void {
  const single = statements.find(({ rest, intents }) => intents.length > 0 && THE_ROOM.test(rest));
  if (single && !found.has('room_count')) found.fact('room_count', 1, single.evidence, 1);
}

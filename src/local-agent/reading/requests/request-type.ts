import type { ActionType } from '../../../booking/questions/facts.js';
import { cue } from '../../../booking/wording/patterns.js';
import type { Evidence } from '../../../mail/findings.js';
import { WEIGHT } from '../statements/intent-vocabulary.js';
import type { Intent, Statement } from '../statements/statement.js';
import { hasRooms, hasStay, ownIntent, referenceOf, strongest } from './draft.js';
import type { Draft } from './draft.js';

const PARTIAL = cue(
  'keep(?:ing)?, remain(?:s|ing)?, the (?:rest|others?), other rooms?, only, just, partial(?:ly)?, leaving, unchanged, ░\\s(?:from|of|in|on|under) (?:(?:the|our|my|this) )?(?:booking|reservation|group|░+), of (?:the|our) ░+',
  '其中, 其[余他它], 保留, 剩, 部分, 不变, 中的, のうち, のみ, 一部, 残り, เหลือ, บางส่วน',
);
const ONE_NIGHT = cue('(?:first|last|second|final) night, night of', '[第最][一后]一?晚, 那晚, 当晚');

/** What a draft asks for, and the words that show it. */
export function typeOf(draft: Draft): { type: ActionType; evidence: Evidence | null } {
  const { statements, inherited } = draft;
  const own = ownIntent(statements);
  // An enclosed form keeps its title, "Booking request", also when the mail cancels or changes it.
  const isOverruled = own?.evidence.part !== 'body' && /amend|cancel/.test(inherited?.type ?? '');
  const isTitle = own?.weight === WEIGHT.heading && own.type !== 'no_action' && !isOverruled;
  const speaksForItself = isTitle || (own !== null && own.weight >= WEIGHT.question);
  const intent = speaksForItself ? own : strongest([own, inherited]);
  const type = corrected(intent, statements);
  return { type, evidence: intent?.evidence ?? null };
}

function corrected(intent: Intent | null, statements: Statement[]): ActionType {
  const [stay, rooms] = [hasStay(statements), hasRooms(statements)];
  const fresh = statements.filter(({ part }) => part.kind !== 'quoted');
  const namesRoom = statements.some((each) => each.rooms.some(({ certain }) => certain));
  const namesCheckIn = statements.some(({ dates }) =>
    dates.some(({ relevance, end }) => relevance === 2 && end !== null),
  );
  const asksToBook = statements.some(({ intents }) => intents.some(({ type }) => type === 'new_booking'));
  if (!intent) {
    const listsNames = statements.some(
      ({ kind, details }) => kind === 'row' && details.some(({ field }) => field === 'guest_name'),
    );
    if (listsNames && !rooms) return 'rooming_list';
    return (stay && namesRoom) || namesCheckIn ? 'new_booking' : 'no_action';
  }
  const isFaint = intent.weight <= WEIGHT.leaning;
  switch (intent.type) {
    case 'new_booking':
      if (!stay && statements.some(hasDifference)) return 'amend_booking';
      return intent.weight === WEIGHT.hint && !namesRoom && !namesCheckIn ? 'no_action' : 'new_booking';
    case 'cancel_booking':
      return isPartial(statements) ? 'amend_booking' : 'cancel_booking';
    case 'amend_booking': {
      const hasOld = statements.some((each) =>
        [...each.dates, ...each.rooms].some(({ age }) => age === 'old'),
      );
      const isKnown = referenceOf(statements) !== null;
      const addsToKnown = isKnown && statements.some(hasDifference);
      if (isFaint && stay && rooms && !hasOld && !addsToKnown && (asksToBook || !isKnown))
        return 'new_booking';
      return isFaint && !isKnown && !stay && !namesRoom && !statements.some(hasDifference)
        ? 'no_action'
        : 'amend_booking';
    }
    case 'inquiry':
      // A filled-in form that ends "please confirm availability" is a booking.
      return isFaint &&
        stay &&
        rooms &&
        referenceOf(fresh) !== null &&
        !statements.some(({ rest }) => /[?吗]/.test(rest))
        ? 'new_booking'
        : 'inquiry';
    default:
      return intent.type;
  }
}

function hasDifference({ rooms, quantities }: Statement): boolean {
  return [...rooms, ...quantities].some(({ change }) => change !== 0);
}

/** Cancelling some of the rooms or nights is a change. */
function isPartial(statements: Statement[]): boolean {
  const releases = statements.some(({ rooms, quantities }) =>
    [...rooms, ...quantities].some(({ change }) => change < 0),
  );
  const cancelling = statements.filter(({ intents }) =>
    intents.some(({ type }) => type === 'cancel_booking'),
  );
  const isWhole = cancelling.some(({ rest }) =>
    /\b(?:all|whole|entire|both)\b|全部|整[个团单]|全て|ทั้งหมด/.test(rest),
  );
  const someOf = cancelling.some(({ rooms }) =>
    rooms.some(({ evidence, change }) => change < 0 && /\b(?:one|two|three|\d+) of\b/i.test(evidence.quote)),
  );
  const keeps = statements.some(
    ({ rooms, rest }) => rooms.some(({ age }) => age === 'new') && PARTIAL.test(rest),
  );
  return (
    cancelling.some(({ rest }) => ONE_NIGHT.test(rest)) ||
    (!isWhole && (someOf || keeps || (releases && statements.some(({ rest }) => PARTIAL.test(rest)))))
  );
}

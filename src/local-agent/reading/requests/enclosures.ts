// An enclosed request joins the one that it repeats or completes, and is otherwise a request of its own.
import { cue } from '../../../booking/wording/patterns.js';
import { WEIGHT } from '../statements/intent-vocabulary.js';
import type { Age, SaidDate, Statement } from '../statements/statement.js';
import {
  asksFor,
  hasRooms,
  hasStay,
  keeping,
  listsNames,
  maySameDay,
  ownIntent,
  referenceOf,
  says,
} from './draft.js';
import type { Draft } from './draft.js';
import { SERIES } from './linking-words.js';

const IS_UP_TO_DATE = cue(
  '(?:updated|revised|amended|new|latest|corrected) (?:[a-z]+ )?(?:sheet|table|voucher|form|order|details|file|booking|version)(?=[^.]{0,24}(?:attached|enclosed)), attached (?:is |are )?(?:the |our |an? )?(?:updated|revised|amended|new|latest)',
  '(?:更新|最新|[修更]改后|[变変]更后)[^,。]{0,10}(?:附件|添付), 附件[是为]?(?:更新|最新|[修更]改后), แนบ.{0,30}(?:ใหม่|แก้ไข|ล่าสุด|อัปเดต)',
);
/** Requests without a reference are matched by date, among this many. */
const MATCHED_BY_DATE = 50;

export function withEnclosed(drafts: Draft[], enclosed: Draft[]): Draft[] {
  const [cover, other] = drafts;
  // "Nothing for you to do" holds for all that the note encloses.
  if (cover && !other && ownIntent(cover.statements)?.weight === WEIGHT.overriding) return drafts;
  if (cover && !other && !hasStay(cover.statements) && enclosed.length > 1)
    return underCover(cover, enclosed);
  const result = drafts.map((draft) => ({ ...draft }));
  const byReference = new Map(result.map((draft) => [referenceOf(draft.statements)?.value, draft]));
  const hosts = result
    .slice(0, MATCHED_BY_DATE)
    .map((draft) => ({ draft, identity: identityOf(draft), type: ownIntent(draft.statements)?.type }));
  // A list or a bank slip belongs to the sentence that announces it.
  const announcing = ({ statements }: Draft, own: Identity): Draft | undefined => {
    const type =
      listsNames(statements) && !hasStay(statements) ? 'rooming_list' : ownIntent(statements)?.type;
    if (type !== 'rooming_list' && type !== 'payment_notice') return undefined;
    return hosts.find(
      ({ identity: { reference }, type: asked }) =>
        asked === type && (!reference || !own.reference || reference.value === own.reference.value),
    )?.draft;
  };
  const isOnlyPair = drafts.length === 1 && enclosed.length === 1;
  for (const draft of enclosed) {
    const own = identityOf(draft);
    const host =
      announcing(draft, own) ??
      (own.reference && byReference.get(own.reference.value)) ??
      hosts.find(({ identity }) => mayBeSame(identity, own, isOnlyPair))?.draft;
    if (host) host.statements = host.statements.concat(governedBy(host, draft.statements));
    else result.push(draft);
  }
  return result;
}

/** A note that introduces several enclosed requests lends them its doubts, its reference, and "10 twins each". */
function underCover(cover: Draft, enclosed: Draft[]): Draft[] {
  const reference = referenceOf(cover.statements)?.value;
  const type = ownIntent(cover.statements)?.type;
  if (reference !== undefined && (type === 'cancel_booking' || type === 'amend_booking')) {
    const named = enclosed.find(({ statements }) => referenceOf(statements)?.value === reference);
    return named
      ? withEnclosed([cover], [named])
      : [cover, ...enclosed.map((draft) => ({ ...draft, inherited: null }))];
  }
  const lent = (slot: 'doubts' | 'references' | 'rooms', from = cover.statements): Statement[] =>
    from
      .filter((each) => each[slot].length > 0)
      .slice(0, MATCHED_BY_DATE)
      .map((each) => keeping(each, slot));
  const [doubts, references] = [lent('doubts'), lent('references')];
  const rooms = lent(
    'rooms',
    cover.statements.filter(({ rest }) => SERIES.test(rest)),
  );
  return enclosed.map(({ statements, inherited }) => ({
    inherited,
    statements: statements.concat(
      doubts,
      referenceOf(statements) ? [] : references,
      hasRooms(statements) ? [] : rooms,
    ),
  }));
}

interface Identity {
  reference: ReturnType<typeof referenceOf>;
  arrival: SaidDate | undefined;
}

function identityOf({ statements }: Draft): Identity {
  const arrival = statements.flatMap(({ dates }) => dates).find(({ end }) => end === 'arrival');
  return { reference: referenceOf(statements), arrival };
}

function mayBeSame(one: Identity, other: Identity, isOnlyPair: boolean): boolean {
  if (one.reference && one.reference.rank === other.reference?.rank) return false;
  return (
    isOnlyPair || (!!one.arrival && !!other.arrival && maySameDay(one.arrival.words, other.arrival.words))
  );
}

/** The newest text governs: under "please cancel this", an enclosed "please book" is only a description. */
function governedBy({ statements: newest }: Draft, enclosed: Statement[]): Statement[] {
  const intent = ownIntent(newest);
  if (!intent || intent.weight < WEIGHT.question) return enclosed;
  const statesChange = newest.some(
    ({ dates, rooms, quantities }) => dates.length + rooms.length + quantities.length > 0,
  );
  const isSuperseded =
    intent.type === 'amend_booking' && statesChange && !newest.some((each) => asksFor(each, 'rooming_list'));
  if (!isSuperseded) return enclosed.map((each) => ({ ...each, intents: [] }));
  return enclosed.map((each) =>
    says(newest, IS_UP_TO_DATE) ? asOutcome(each) : keeping(each, 'references'),
  );
}

/** A revised sheet shows the booking as it is to be, so it must agree with the note. */
function asOutcome(statement: Statement): Statement {
  const renewed = <Said extends { age: Age }>(said: Said): Said => ({ ...said, age: said.age ?? 'new' });
  const { dates, rooms } = statement;
  return { ...statement, intents: [], dates: dates.map(renewed), rooms: rooms.map(renewed) };
}

// Rules that hold the agents to the checked facts.
import { describeRooms } from '../orders/booking.js';
import { sameReference } from '../planning/identity.js';
import { isNewOrderKey, type Step, TASK_TYPES } from '../planning/plan.js';
import type { BookingAction } from '../questions/actions.js';
import type { StatedRequest } from '../planning/stated-request.js';
import { ACTION_TYPES, type Doubt, type FactField } from '../questions/facts.js';
import {
  advises,
  blocks,
  BOOKS,
  findingsOr,
  type MailRule,
  notChecked,
  passed,
  type RequestRule,
  type Verdict,
} from './rule.js';

export const noActionInvented: MailRule = {
  name: 'no_action_invented',
  check: ({ actions, steps }) =>
    findingsOr(
      actions
        .filter((action) => !steps[action.request] && TASK_TYPES.includes(action.type))
        .map(({ type }) =>
          blocks('action_invented', `The Booking Agent gave a ${type} that answers no request.`),
        ),
      passed('Every action answers a request of the mail.'),
    ),
};

const requestAnswered: RequestRule = {
  name: 'request_answered',
  appliesTo: ACTION_TYPES,
  check({ index, type }, { actions }) {
    const given = actions.filter((action) => action.request === index).map((action) => action.type);
    if (given.length === 1 && given[0] === type) return passed(`The Booking Agent gave one ${type}.`);
    const finding = [type, ...given].some((each) => TASK_TYPES.includes(each)) ? blocks : advises;
    return given.length === 0
      ? finding('request_dropped', `The Booking Agent gave no action for this ${type}.`)
      : finding(
          'request_retyped',
          `The mail holds one ${type}, but the Booking Agent gave ${given.join(', ')}.`,
        );
  },
};

const actionFollowsFacts: RequestRule = {
  name: 'action_follows_facts',
  appliesTo: TASK_TYPES,
  check(step, { actions }) {
    const action = actions.find(({ request, type }) => request === step.index && type === step.type);
    if (!action) return notChecked('There is no such action.');
    return findingsOr(
      differences(action, step).map(({ field, given, wanted }) =>
        blocks(
          'action_unsupported',
          `The Booking Agent gave ${given ?? 'nothing'} for ${field}, but the checked facts give ${wanted ?? 'nothing'}.`,
          { field },
        ),
      ),
      passed('Its Order, reference, dates and rooms all follow from checked facts.'),
    );
  },
};

type Difference = { field: string; given: string | null; wanted: string | null };

function differences(action: BookingAction, { type, target, after, stated }: Step): Difference[] {
  const rooms = ({ rooms }: Pick<BookingAction, 'rooms'>): string | null =>
    rooms.length > 0 ? describeRooms(rooms) : null;
  const values: Difference[] = [
    { field: 'arrival_date', given: action.arrival_date, wanted: after.arrival_date },
    { field: 'departure_date', given: action.departure_date, wanted: after.departure_date },
    { field: 'rooms', given: rooms(action), wanted: rooms(after) },
  ];
  const citesReference = sameReference(action, after) || sameReference(action, stated);
  const reference = { field: 'reference', given: action.reference, wanted: after.reference };
  const order = {
    field: 'order',
    given: action.order,
    wanted: target && !isNewOrderKey(target.key) ? target.key : null,
  };
  // An action that sets no dates or rooms need not repeat the Order's.
  const stands = (value: Difference): boolean => BOOKS.includes(type) || value.given !== null;
  return [order, ...[...(citesReference ? [] : [reference]), ...values].filter(stands)].filter(
    ({ given, wanted }) => given !== wanted,
  );
}

/** What is unsure here cannot make the booking itself wrong. */
const SIDE_FIELDS: (FactField | null)[] = [
  'hotel_name',
  'guest_name',
  'child_age',
  'meal_plan',
  'rate_basis',
  'currency',
  'payer',
  'guarantee',
];

const noDoubt: RequestRule = {
  name: 'no_doubt',
  appliesTo: ACTION_TYPES,
  check: (step) =>
    findingsOr(
      step.stated.request.doubts.map((doubt) => judgeDoubt(doubt, step)),
      passed('No doubt of the Parsing Agent remains.'),
    ),
};

/** One room line's number does not make up for another's. */
function isSupplied(field: FactField, stated: StatedRequest): boolean {
  const lacksNumber = stated.rooms.some(({ count, added }) => count === null && added === null);
  return (
    stated.fact(field) !== undefined && !(lacksNumber && (field === 'room_count' || field === 'rooms_added'))
  );
}

function judgeDoubt(doubt: Doubt, { type, stated }: Step): Verdict | null {
  const { field, kind, note } = doubt;
  const verdict = (finding: typeof blocks): Verdict =>
    finding(`${kind}_value`, `${field ?? 'The request'} is ${kind}: ${note}`, doubt);
  if (field === null) return verdict(blocks);
  if (!TASK_TYPES.includes(type)) return verdict(advises);
  if (kind === 'missing') {
    // The other rules find what a new booking lacks. In a change, the Order's old value would hide the gap.
    if (type === 'new_booking' || isSupplied(field, stated)) return null;
    return verdict(type === 'amend_booking' && /date|night|room/.test(field) ? blocks : advises);
  }
  const isSide = SIDE_FIELDS.includes(field) || (field === 'reference' && type === 'new_booking');
  return verdict(isSide ? advises : blocks);
}

const factsAgree: RequestRule = {
  name: 'facts_agree',
  appliesTo: TASK_TYPES,
  check({ stated }) {
    const finding = (field: FactField): typeof blocks => (SIDE_FIELDS.includes(field) ? advises : blocks);
    return findingsOr(
      [
        ...stated.unreadable.map((fact) =>
          finding(fact.field)('impossible_value', `${fact.field} cannot be "${fact.value}".`, fact),
        ),
        ...stated
          .conflicts()
          .map(([one, other]) =>
            finding(one.field)(
              'contradictory_value',
              `${one.field} is both "${one.value}" and "${other.value}".`,
              other,
            ),
          ),
      ],
      passed('Each field has one value, of the right form.'),
    );
  },
};

export const AGENT_RULES = [requestAnswered, actionFollowsFacts, noDoubt, factsAgree];

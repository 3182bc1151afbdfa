import type { BookingContext, BookingMail, SeenOrder } from '../../../src/booking/context/booking-context.js';
import type { StayMentions } from '../../../src/booking/facts/stay-mentions.js';
import type { BookingAction } from '../../../src/booking/questions/actions.js';
import { bookingQuestion } from '../../../src/booking/questions/booking-question.js';
import type { ActionType, Doubt, FactField, MailRequest } from '../../../src/booking/questions/facts.js';
import type { BookingData } from '../../../src/booking/questions/question-data.js';
import { review } from '../../../src/booking/rules/review.js';
import { DEMO_HOTEL } from '../../../src/hotel-scope/demo-hotel.js';
import { mergeTables } from '../../../src/hotel-scope/hotel-tables.dto.js';
import type { HotelTables } from '../../../src/hotel-scope/hotel.js';
import { decideActions } from '../../../src/local-agent/deciding/decide-actions.js';

type Value = string | number | undefined;
export type Fields = Partial<Record<FactField, Value | Value[]>>;

export const DEMO_TABLES = mergeTables(DEMO_HOTEL);

export const rooms = (room_type: string, room_count?: number): Fields => ({ room_type, room_count });

function factsOf(fields: Fields, room_line: number | null) {
  return Object.entries(fields).flatMap(([field, values]) =>
    [values]
      .flat()
      .filter((value) => value !== undefined)
      .map((value) => ({
        field: field as FactField,
        value: String(value),
        room_line,
        evidence: { part: 'body', quote: String(value) },
      })),
  );
}

/** Each of `lines` is the facts of one room line. */
export function request(
  type: ActionType,
  fields: Fields = {},
  lines: Fields[] = [],
  doubts: Doubt[] = [],
): MailRequest {
  const facts = [...factsOf(fields, null), ...lines.flatMap((line, index) => factsOf(line, index + 1))];
  return { type, evidence: null, facts, doubts };
}

/** Valid as it stands: 2 TWN from Friday 12 to Monday 15 March 2027. */
export const booking = (fields: Fields = {}, lines = [rooms('twin', 2)], doubts: Doubt[] = []) =>
  request(
    'new_booking',
    { reference: 'AB-100', arrival_date: '2027-03-12', departure_date: '2027-03-15', ...fields },
    lines,
    doubts,
  );

export const change = (type: ActionType, fields: Fields = {}, lines: Fields[] = [], doubts: Doubt[] = []) =>
  request(type, { reference: 'AB-100', ...fields }, lines, doubts);

/** The Order that `booking()` makes. */
export const order = (fields: Partial<SeenOrder> = {}): SeenOrder => ({
  key: 'order-1',
  order_id: 'order-id',
  revision_id: 'revision-id',
  revision: 1,
  session_id: 'session-id',
  written_at: '2027-01-05T02:00:00.000Z',
  sender: 'desk@travel.example',
  own: true,
  in_thread: false,
  under_review: false,
  state: 'booked',
  reference: 'AB-100',
  arrival_date: '2027-03-12',
  departure_date: '2027-03-15',
  rooms: [{ room_type: 'TWN', count: 2 }],
  guest_names: [],
  adults: null,
  children: null,
  child_ages: [],
  extra_beds: null,
  meal_plan: null,
  payer: null,
  guarantee: null,
  ...fields,
});

export interface Setting extends Partial<BookingContext> {
  mail?: Partial<BookingMail>;
  tables?: Partial<HotelTables>;
  /** Turns the local agent's actions into those of a less careful agent. */
  agent?: (actions: BookingAction[]) => BookingAction[];
  mentions?: StayMentions;
}

export function judge(
  requests: MailRequest | MailRequest[],
  { mail, tables, agent, mentions, ...books }: Setting = {},
) {
  const hotel = { id: 'hotel-id', name: 'Demo Hotel', time_zone: 'Asia/Bangkok', tables_version: 1 };
  const fullMail: BookingMail = {
    hotel: { ...hotel, tables: { ...DEMO_TABLES, ...tables } },
    sha256: 'sha',
    subject: null,
    from: 'desk@travel.example',
    automatic: null,
    unread: [],
    today: '2027-01-11',
    writtenAt: '2027-01-11T02:00:00.000Z',
    links: [],
    requests: [requests].flat(),
    requestsLeftOut: 0,
    ...mail,
  };
  const context = { thread: null, agency: null, orders: [], all_orders_seen: true, rooms_held: {}, ...books };
  const question = bookingQuestion(fullMail, context).data as BookingData;
  const { actions } = decideActions(question);
  const { checks, issues, steps } = review(fullMail, context, agent?.(actions) ?? actions, mentions);
  const codes = (wanted: string) => [
    ...new Set(issues.filter(({ severity }) => severity === wanted).map(({ code }) => code)),
  ];
  return {
    question,
    actions,
    after: steps.at(-1)!.after,
    checks,
    blocking: codes('blocking'),
    advisory: codes('advisory'),
    resultOf: (rule: string) => checks.find((check) => check.rule === rule)?.result,
  };
}

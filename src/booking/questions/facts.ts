import { z } from 'zod';

export const ACTION_TYPES = [
  'new_booking',
  'amend_booking',
  'cancel_booking',
  'rooming_list',
  'inquiry',
  'payment_notice',
  'no_action',
] as const;
export type ActionType = (typeof ACTION_TYPES)[number];

/** Each field with the form of its value. The Parsing Agent's prompt is written from this table. */
export const FACT_FIELDS = {
  reference: "the sender's booking reference, voucher number or tour code, as written",
  hotel_name: 'the hotel that the mail is meant for, as written',
  arrival_date: 'ISO date',
  departure_date: 'ISO date; only when the mail states it',
  arrival_weekday: 'the weekday stated beside the arrival: monday to sunday',
  departure_weekday: 'the weekday stated beside the departure: monday to sunday',
  nights: 'whole number; 0 for day use',
  room_type: 'the room type in the words of the mail; has a room line',
  room_count: 'whole number of rooms; has a room line',
  extra_beds: 'whole number',
  adults: 'whole number, for the whole request; guests of no stated age are adults',
  children: 'whole number, for the whole request',
  child_age: 'whole years; one fact for each child',
  guest_name: 'as written; one fact for each guest',
  meal_plan: 'RO, BB, HB or FB',
  rate: 'price for one night, such as 1200.50; has a room line when it is for one room type',
  rate_basis: 'per_room or per_person',
  extras: 'the sum of stated charges besides the rooms, such as 300.00',
  total: 'price for the whole stay, such as 7203.00',
  currency: 'ISO 4217 code',
  payer: 'who pays, as written',
  guarantee: 'how the booking is guaranteed, as written',
  amount_paid: 'the sum that a payment notice reports, such as 5000.00',
  previous_arrival_date: 'in a change, the ISO date that it replaces',
  previous_departure_date: 'in a change, the ISO date that it replaces',
  previous_room_type:
    'in a change, the room type that it replaces, in the words of the mail; has a room line',
  previous_room_count: 'in a change, the number of rooms that it replaces; has a room line',
  nights_added:
    'in a change that extends or shortens the stay: whole number, negative for fewer; 0 when it moves and keeps its length',
  arrival_moved: 'in a change that moves the arrival and gives no date: whole days, negative for earlier',
  departure_moved: 'in a change that moves the departure and gives no date: whole days, negative for earlier',
  arrival_day: 'in a change that names the new arrival without a month: the day of the month',
  departure_day: 'in a change that names the new departure without a month: the day of the month',
  rooms_added: 'in a change that adds or releases rooms: whole number, negative for fewer; has a room line',
} as const;
export type FactField = keyof typeof FACT_FIELDS;

const factField = z.enum(Object.keys(FACT_FIELDS) as [FactField, ...FactField[]]);
const evidence = z.object({ part: z.string(), quote: z.string() });

const fact = z.object({
  field: factField,
  value: z.string(),
  /** Facts about one room type share a line number, from 1. */
  room_line: z.number().int().nullable(),
  evidence,
});

/** What an agent says in place of guessing. */
const doubt = z.object({
  /** Null when the doubt is about the request as a whole. */
  field: factField.nullable(),
  kind: z.enum(['missing', 'ambiguous', 'contradictory']),
  note: z.string(),
  evidence: evidence.nullable(),
});

/** One thing that the mail asks for. A mail can hold several. */
const mailRequest = z.object({
  type: z.enum(ACTION_TYPES),
  evidence: evidence.nullable(),
  facts: z.array(fact),
  doubts: z.array(doubt),
});

export const parsingAnswer = z.object({ requests: z.array(mailRequest).min(1) });

/** `request` is an index into the Parsing Agent's `requests`. */
export const recoveryAnswer = z.object({ facts: z.array(fact.extend({ request: z.number().int() })) });

export type Fact = z.infer<typeof fact>;
export type Doubt = z.infer<typeof doubt>;
export type MailRequest = z.infer<typeof mailRequest> & {
  /** What `fact_validation` did not accept: fields, and `type` for the request's own quote. No agent gives it. */
  set_aside?: (FactField | 'type')[];
};
export type ParsingAnswer = z.infer<typeof parsingAnswer>;
export type RecoveryAnswer = z.infer<typeof recoveryAnswer>;

import { validateFacts } from '../../../../src/booking/facts/validate-facts.js';
import type { BookingAction } from '../../../../src/booking/questions/actions.js';
import type { MailRequest } from '../../../../src/booking/questions/facts.js';
import type { KnownOrder } from '../../../../src/booking/questions/question-data.js';
import type { RoomType } from '../../../../src/hotel-scope/hotel.js';
import { decideActions } from '../../../../src/local-agent/deciding/decide-actions.js';
import { readMail } from '../../../../src/local-agent/reading/read-mail.js';
import { materialOf } from '../../../support/material.js';

/** A Friday. */
export const TODAY = '2027-01-15';
export const HOTEL = { name: 'Test Hotel', room_types: [] };

const order = (
  reference: string,
  arrival: string,
  departure: string,
  rooms: Record<string, number>,
): KnownOrder => ({
  key: reference,
  reference,
  state: 'booked',
  in_thread: false,
  arrival_date: `2027-${arrival}`,
  departure_date: `2027-${departure}`,
  rooms: Object.entries(rooms).map(([room_type, count]) => ({ room_type, count })),
  guest_names: [],
});

export const ORDERS = [
  order('HB-100', '03-12', '03-15', { TWN: 3 }),
  order('HB-200', '04-10', '04-14', { DBL: 2, SGL: 1 }),
];

/**
 * What a mail comes to after reading, validation and decision, such as `new AB-1 03-12..03-15 2TWN`.
 * A request that needs a person reads `new ?`. Any fact of the reader's that the validator refuses is shown.
 */
export async function outcomeOf(text: string, roomTypes: RoomType[] = []): Promise<string> {
  const hotel = { ...HOTEL, room_types: roomTypes };
  const material = materialOf(text);
  const read = readMail({ today: TODAY, hotel, mail: material });
  const { requests, issues } = await validateFacts(read.requests, { material, today: TODAY, roomTypes });
  const { actions } = decideActions({
    task: 'booking',
    today: TODAY,
    hotel,
    requests,
    orders: ORDERS,
  });
  const lines = actions.map((action) => describe(action, requests[action.request]!));
  return [...lines, ...issues.map(({ message }) => message)].join('; ');
}

function describe(action: BookingAction, request: MailRequest): string {
  const inDoubt = request.doubts.length > 0;
  const names = request.facts.filter(({ field }) => field === 'guest_name').length;
  const { type, reference, arrival_date, departure_date, rooms } = action;
  const name = type === 'no_action' ? 'none' : type.split('_')[0];
  if (type === 'inquiry' || type === 'no_action') return `${name}`;
  if (inDoubt || rooms.some(({ room_type }) => !/^[A-Z]{3}$/.test(room_type ?? ''))) return `${name} ?`;
  if (type === 'rooming_list') return `${name} ${reference} ${names} names`;
  if (type !== 'new_booking' && type !== 'amend_booking') return `${name} ${reference ?? '?'}`;
  const stay = `${arrival_date}..${departure_date}`.replaceAll('2027-', '');
  const lines = rooms.map(({ room_type, count }) => `${count}${room_type}`).join('+');
  return [name, reference, stay, lines].filter(Boolean).join(' ');
}

export function itReads(cases: [outcome: string, mail: string][], roomTypes?: RoomType[]): void {
  it.each(cases)('%s from %j', async (outcome, mail) => {
    expect(await outcomeOf(mail, roomTypes)).toBe(outcome);
  });
}

import { findStayMentions } from '../../../../src/booking/facts/stay-mentions.js';
import { validateFacts } from '../../../../src/booking/facts/validate-facts.js';
import type { BookingAction } from '../../../../src/booking/questions/actions.js';
import { readMail } from '../../../../src/local-agent/reading/read-mail.js';
import { materialOf } from '../../../support/material.js';
import { DEMO_TABLES, judge, order } from '../../booking/cases.js';
import { HOTEL, ORDERS, TODAY } from './outcome.js';

const DEMO = { tables: DEMO_TABLES, orders: ORDERS.map((known) => order({ ...known, order_id: known.key })) };

/** What a mail comes to after all of the checks: `review`, `none`, or its confirmable actions. */
export async function checkedOutcomeOf(text: string, { tables, orders } = DEMO): Promise<string> {
  const roomTypes = tables.room_types;
  const mail = { material: materialOf(text), today: TODAY, roomTypes };
  const read = readMail({ today: TODAY, hotel: { ...HOTEL, room_types: roomTypes }, mail: mail.material });
  const { requests, issues } = await validateFacts(read.requests, mail);
  const { actions, blocking } = judge(requests, {
    orders,
    tables,
    mail: { today: TODAY },
    mentions: await findStayMentions(mail),
  });
  if (blocking.length > 0 || issues.some(({ severity }) => severity === 'blocking')) return 'review';
  const tasks = actions.filter(({ type }) => type !== 'inquiry' && type !== 'no_action');
  return tasks.map(describeAction).join('; ') || 'none';
}

export function describeAction(
  action: Pick<BookingAction, 'type' | 'reference' | 'arrival_date' | 'departure_date' | 'rooms'>,
): string {
  const [name] = action.type.split('_');
  const stay = `${action.arrival_date}..${action.departure_date}`.replaceAll('2027-', '');
  const rooms = action.rooms.toSorted((one, other) => `${one.room_type}`.localeCompare(`${other.room_type}`));
  const values = [stay, rooms.map(({ room_type, count }) => `${count}${room_type}`).join('+')];
  return [name, action.reference, ...(name === 'new' || name === 'amend' ? values : [])]
    .filter(Boolean)
    .join(' ');
}

export function itEndsAs(cases: [outcome: string, mail: string][], hotel = DEMO): void {
  it.each(cases)('%s from %j', async (outcome, mail) => {
    expect(await checkedOutcomeOf(mail, hotel)).toBe(outcome);
  });
}

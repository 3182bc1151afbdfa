import { findStayMentions } from '../../../src/booking/facts/stay-mentions.js';
import { materialOf } from '../../support/material.js';
import { booking, change, DEMO_TABLES, judge, order, request, rooms } from './cases.js';

const ASKED = 'Please book 2 twins from 12 to 15 March.';

const mentionsIn = (text: string) =>
  findStayMentions({ material: materialOf(text), today: '2027-01-11', roomTypes: DEMO_TABLES.room_types });

describe('an agent that reads only the first sentence', () => {
  it.each([
    'We also need 1 single room for the driver.',
    'The second group checks in on 2 April.',
    'And 2 twins from 19 to 22 March.',
    '另外司机要1间单人间。',
    'あわせてシングル1室もお願いします。',
    '=== attachment\n1 suite | 12 March | 15 March',
  ])('is stopped by %j', async (further) => {
    const mentions = await mentionsIn(`${ASKED}\n${further}`);
    expect(judge(booking(), { mentions }).blocking).toEqual(['wording_overlooked']);
  });

  it.each([
    'One twin needs a cot.',
    'Last year we had 3 doubles.',
    'If the twins are sold out, 2 doubles will do.',
    'The deposit is due on 1 February.',
    '[struck: 1 single room]',
    '=== quoted\nPlease book 1 suite from 2 to 4 May.',
  ])('passes beside %j', async (aside) => {
    const verdict = judge(booking(), { mentions: await mentionsIn(`${ASKED}\n${aside}`) });
    expect(verdict.blocking).toEqual([]);
    expect(verdict.resultOf('nothing_overlooked')).toBe('passed');
  });
});

describe('nothing_overlooked', () => {
  it('passes an agent that has read both room types', async () => {
    const mentions = await mentionsIn(`${ASKED} We also need 1 single room.`);
    const both = booking({}, [rooms('twin', 2), rooms('single', 1)]);
    expect(judge(both, { mentions }).resultOf('nothing_overlooked')).toBe('passed');
  });

  it("counts the Order's own rooms and dates as accounted for", async () => {
    const mentions = await mentionsIn('Please cancel AB-100, 2 twins, check-in 12 March.');
    const verdict = judge(change('cancel_booking'), { mentions, orders: [order()] });
    expect(verdict.resultOf('nothing_overlooked')).toBe('passed');
  });

  it('is not checked in an enquiry', async () => {
    const verdict = judge(request('inquiry'), { mentions: await mentionsIn(ASKED) });
    expect(verdict.resultOf('nothing_overlooked')).toBe('not_checked');
  });

  it('is not checked in a mail that is too long to search', async () => {
    const mentions = await mentionsIn(ASKED + '\nA line'.repeat(2500));
    expect(judge(booking(), { mentions }).resultOf('nothing_overlooked')).toBe('not_checked');
  });
});

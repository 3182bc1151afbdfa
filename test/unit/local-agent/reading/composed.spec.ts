import fc from 'fast-check';
import { composeChange } from '../../../support/composed/change.js';
import { composeNewBooking, composeTwoBookings } from '../../../support/composed/new-booking.js';
import { checkedOutcomeOf, describeAction } from './checked.js';

describe.each([
  ['a new booking', 'new_booking', composeNewBooking, 1000, 0.8],
  ['two new bookings', 'new_booking', composeTwoBookings, 300, 0.7],
  ['a change', 'amend_booking', composeChange, 1000, 0.6],
] as const)('%s, composed from the usual wordings', (_, type, compose, numRuns, leastShare) => {
  it('is read rightly or goes to a person, and most are read', async () => {
    let right = 0;
    await fc.assert(
      fc.asyncProperty(fc.infiniteStream(fc.noBias(fc.nat())), async (numbers) => {
        const { text, bookings } = compose((options) => options[numbers.next().value % options.length]!);
        const wanted = bookings
          .map(({ reference, arrival, departure, lines }) => {
            const rooms = lines.map(([room_type, count]) => ({ room_type, count }));
            return describeAction({
              type,
              reference,
              arrival_date: arrival,
              departure_date: departure,
              rooms,
            });
          })
          .join('; ');
        const outcome = await checkedOutcomeOf(text);
        if (outcome !== 'review') expect({ text, outcome }).toEqual({ text, outcome: wanted });
        if (outcome === wanted) right++;
      }),
      { seed: 5, numRuns, endOnFailure: true },
    );
    expect(right / numRuns).toBeGreaterThan(leastShare);
  });
});

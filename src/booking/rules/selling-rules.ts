// Whether the hotel sells these rooms, to this sender, on these nights.
import { coversNight, type Rate } from '../../hotel-scope/hotel.js';
import { isComplete, isConfirmable, nightsOf, type RoomNight, roomsOn } from '../orders/booking.js';
import type { Step } from '../planning/plan.js';
import { addDays, daysBetween } from '../wording/calendar.js';
import { squeeze } from '../wording/fold.js';
import { pricedRooms } from './price-rules.js';
import type { PricedRooms } from './pricing.js';
import {
  advises,
  blocks,
  BOOKS,
  type Case,
  findingsOr,
  NO_STAY,
  NO_TARGET,
  notChecked,
  passed,
  type RequestRule,
  type Verdict,
} from './rule.js';

/** Where the step takes more rooms than its Order already has. */
function newRoomNights({ after, target }: Step): RoomNight[] {
  return after.rooms
    .flatMap(({ room_type }) => nightsOf(after).map((night) => ({ roomType: room_type ?? '', night })))
    .filter((wanted) => roomsOn(after, wanted) > roomsOn(target, wanted));
}

/** Only the rooms that a step adds are looked at, which is enough when the Order's own have passed. */
function passedForNewRooms({ target }: Step, message: string): Verdict {
  return target?.under_review
    ? notChecked('The rooms that the Order already has are still in review.')
    : passed(message);
}

const rightHotel: RequestRule = {
  name: 'right_hotel',
  appliesTo: ['new_booking'],
  check({ stated }, { mail: { hotel } }) {
    const fact = stated.fact('hotel_name');
    if (!fact) return notChecked('The mail names no hotel.');
    const [named, own] = [squeeze(fact.value), squeeze(hotel.name)];
    return named.includes(own) || own.includes(named)
      ? passed('The mail names this hotel.')
      : advises('hotel_name_differs', `The mail names "${fact.value}", and this is ${hotel.name}.`, fact);
  },
};

const rateTermsMet: RequestRule = {
  name: 'minimum_stay_and_cut_off',
  appliesTo: BOOKS,
  check(step, subject) {
    const lines = pricedRooms(step, subject);
    const rates = lines.flatMap((line) => line.rates ?? []);
    if (rates.length === 0) return notChecked('No rate applies, so there are no terms to meet.');
    const tooShort = rates.find((rate) => rate.min_nights > nightsOf(step.after).length);
    const tooLate = lines.map((line) => missedCutOff(step, line, subject.mail.today)).find(Boolean);
    const met =
      newRoomNights(step).length > 0
        ? "The stay meets its rates' minimum stay and cut-off."
        : "The stay meets its rates' minimum stay, and takes no further room to which a cut-off could apply.";
    return findingsOr(
      [
        tooShort && blocks('minimum_stay', `${tooShort.code} needs a stay of ${tooShort.min_nights} nights.`),
        tooLate &&
          blocks(
            'past_cut_off',
            `${tooLate.code} must be booked ${tooLate.cut_off_days} days before arrival.`,
          ),
      ],
      lines.some((line) => line.rates === null)
        ? notChecked('Some of the rooms have no rate, so their terms are not known.')
        : passedForNewRooms(step, met),
    );
  },
};

/** Notice runs to the first night on which the step takes more of these rooms. */
function missedCutOff(step: Step, { room_type, rates }: PricedRooms, today: string): Rate | undefined {
  const taken = newRoomNights(step).filter(({ roomType }) => roomType === room_type);
  if (!taken[0]) return undefined;
  const notice = Math.max(0, daysBetween(today, taken[0].night));
  const nights = nightsOf(step.after);
  return taken
    .flatMap(({ night }) => rates?.[nights.indexOf(night)] ?? [])
    .find((rate) => rate.cut_off_days > notice);
}

const noStopSale: RequestRule = {
  name: 'no_stop_sale',
  appliesTo: BOOKS,
  check(step, { mail, context }) {
    const { stop_sales, room_types } = mail.hotel.tables;
    if (stop_sales.length === 0) return notChecked('The hotel has no table of stop-sales.');
    if (!isComplete(step.after)) return NO_STAY;
    const binding = stop_sales.filter(({ agency }) => agency === null || agency === context.agency);
    const closed = newRoomNights(step).find(({ roomType, night }) =>
      binding.some((stop) => (stop.room_type ?? roomType) === roomType && coversNight(stop, night)),
    );
    if (closed) return blocks('stop_sale', `${closed.roomType} is closed for sale on ${closed.night}.`);
    return isConfirmable(step.after, room_types)
      ? passedForNewRooms(step, 'No stop-sale covers the rooms that it takes.')
      : NO_STAY;
  },
};

const roomsAvailable: RequestRule = {
  name: 'rooms_available',
  appliesTo: BOOKS,
  check(step, subject) {
    if (!isComplete(step.after)) return NO_STAY;
    return step.after.rooms.map(({ room_type }) => {
      const inventory =
        subject.mail.hotel.tables.room_types.find(({ code }) => code === room_type)?.inventory ?? null;
      if (inventory === null) {
        return notChecked(
          `The hotel's tables give no inventory for ${room_type}.`,
          'availability_not_checked',
        );
      }
      const free = (wanted: RoomNight): number =>
        Math.max(0, inventory - takenByOthers(wanted, step, subject));
      const short = newRoomNights(step).find(
        (wanted) => wanted.roomType === room_type && roomsOn(step.after, wanted) > free(wanted),
      );
      return short
        ? blocks(
            'not_available',
            `${free(short)} ${room_type} free on ${short.night}, and ${roomsOn(step.after, short)} wanted.`,
          )
        : passedForNewRooms(step, `Enough ${room_type} are free on every night.`);
    });
  },
};

/** By stored Orders, and by the other bookings of the same mail. */
function takenByOthers(wanted: RoomNight, step: Step, { context, steps }: Case): number {
  const others = steps.filter(({ type, orderKey }) => BOOKS.includes(type) && orderKey !== step.orderKey);
  const latest = new Map(others.map(({ orderKey, after }) => [orderKey, after]));
  const stored = context.rooms_held[wanted.roomType]?.[wanted.night] ?? 0;
  return [...latest.values()].reduce((sum, booking) => sum + roomsOn(booking, wanted), stored);
}

const withinDeadline: RequestRule = {
  name: 'cancelled_in_time',
  appliesTo: ['cancel_booking'],
  check({ target }, { mail, context }) {
    const { agencies, cancellation_deadline } = mail.hotel.tables;
    const terms =
      agencies.find(({ code }) => code === context.agency)?.cancellation_deadline ?? cancellation_deadline;
    if (!terms)
      return notChecked("The hotel's tables give no cancellation deadline.", 'deadline_not_checked');
    if (!target?.arrival_date) return NO_TARGET;
    const receivedAt = mail.receivedAt ?? mail.writtenAt;
    if (receivedAt === null) return notChecked('The mail has no usable date.', 'deadline_not_checked');
    const deadline = `${addDays(target.arrival_date, -terms.days_before_arrival)} ${terms.time}`;
    const received = localTime(receivedAt, mail.hotel.time_zone);
    const times = `It came on ${received}, and the deadline is ${deadline} (${mail.hotel.time_zone}).`;
    return received <= deadline
      ? passed(times)
      : advises('late_cancellation', `A penalty may be due. ${times}`);
  },
};

/** Such as "2027-03-10 18:00", which is how Swedish writes it. */
function localTime(time: string, timeZone: string): string {
  return new Date(time).toLocaleString('sv-SE', { timeZone, dateStyle: 'short', timeStyle: 'short' });
}

export const SELLING_RULES = [rightHotel, rateTermsMet, noStopSale, roomsAvailable, withinDeadline];

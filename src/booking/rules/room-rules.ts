import { type Booking, describeRooms, roomCount } from '../orders/booking.js';
import { amendRooms } from '../planning/amend-rooms.js';
import type { Step } from '../planning/plan.js';
import {
  advises,
  blocks,
  BOOKS,
  findingsOr,
  NO_STAY,
  NO_TARGET,
  notChecked,
  passed,
  type RequestRule,
} from './rule.js';
import { lacksTarget } from './stay-rules.js';

/** From this age a child needs a bed of its own. */
const OWN_BED_AGE = 12;

const roomsGiven: RequestRule = {
  name: 'rooms_given',
  appliesTo: BOOKS,
  check(step) {
    if (lacksTarget(step)) return NO_TARGET;
    const { after, stated, target } = step;
    const described = describeRooms(after.rooms);
    if (target && !amendRooms(target.rooms, stated.rooms).isClear) {
      const message = `The Order has ${describeRooms(target.rooms)}. The change may mean ${described}, or other rooms.`;
      return blocks('rooms_ambiguous', message, stated.fact('room_type') ?? stated.fact('room_count'));
    }
    if (after.rooms.length === 0)
      return blocks('rooms_missing', 'The booking would have no rooms.', { field: 'rooms' });
    return findingsOr(
      after.rooms.map(({ room_type, count }) => {
        if (room_type === null)
          return blocks('rooms_missing', 'A room type is not known.', { field: 'room_type' });
        if (count === null)
          return blocks('rooms_missing', `The number of ${room_type} is not known.`, { field: 'room_count' });
        return (
          count < 1 &&
          blocks('room_count_impossible', `The booking would have ${count} ${room_type}.`, {
            field: 'room_count',
          })
        );
      }),
      passed(`The rooms are ${described}.`),
    );
  },
};

const roomTypesKnown: RequestRule = {
  name: 'room_types_known',
  appliesTo: BOOKS,
  check({ stated, after }, { mail }) {
    const sold = mail.hotel.tables.room_types.map(({ code }) => code);
    const ambiguous = stated.rooms.flatMap(({ type }) => (type && type.codes.length > 1 ? [type] : []));
    const unknown = after.rooms
      .flatMap(({ room_type }) => room_type ?? [])
      .filter(
        (name) => sold.length > 0 && !sold.includes(name) && !ambiguous.some((type) => type.name === name),
      );
    const sourceOf = (wording: string): object | undefined =>
      stated.request.facts.find(({ value }) => value.trim() === wording);
    const findings = [
      ...ambiguous.map(({ wording, codes }) =>
        blocks('room_type_ambiguous', `"${wording}" can mean ${codes.join(' or ')}.`, sourceOf(wording)),
      ),
      ...unknown.map((name) =>
        blocks('room_type_unknown', `The hotel has no room type "${name}".`, sourceOf(name)),
      ),
    ];
    if (sold.length === 0)
      return findingsOr(
        findings,
        notChecked('The hotel has no table of room types.', 'room_types_not_checked'),
      );
    const named = after.rooms.length > 0 && after.rooms.every(({ room_type }) => room_type !== null);
    return findingsOr(findings, named ? passed("Each room type is one of the hotel's codes.") : NO_STAY);
  },
};

function headCount({ adults, children }: Booking): number {
  return (adults ?? 0) + (children ?? 0);
}

/** Names count as guests where they are the only count, or the whole point of the mail. */
function guestsOf({ type, after, stated, target }: Step): { all: number; mayShare: number } {
  const releases =
    stated.rooms.some(({ added }) => (added ?? 0) < 0) ||
    roomCount(after.rooms) < roomCount(target?.rooms ?? []);
  const named =
    type === 'rooming_list' || (after.adults === null && !releases) ? stated.guest_names.length : 0;
  const older = after.child_ages.filter((age) => age >= OWN_BED_AGE).length;
  // In "three of us, with our daughter aged 4", only the age shows that one is a child.
  const children = after.children ?? after.child_ages.length;
  return { all: Math.max(headCount(after), named), mayShare: Math.max(0, children - older) };
}

const guestsFit: RequestRule = {
  name: 'guests_fit',
  appliesTo: [...BOOKS, 'rooming_list'],
  check(step, { mail }) {
    if (lacksTarget(step)) return NO_TARGET;
    const { after, stated } = step;
    const guests = guestsOf(step);
    if (guests.all === 0) return notChecked('The mail gives no number of guests.');
    let beds = Math.min(after.extra_beds ?? 0, roomCount(after.rooms));
    let shared = 0;
    for (const { room_type, count } of after.rooms) {
      const type = mail.hotel.tables.room_types.find(({ code }) => code === room_type);
      if (!type?.max_guests || !count)
        return notChecked("The hotel's tables do not say how many these rooms hold.");
      beds += type.max_guests * count;
      shared += type.sharing_children * count;
    }
    if (after.rooms.length === 0) return NO_STAY;
    const places = beds + Math.min(shared, guests.mayShare);
    const message = `${guests.all} guest(s) for ${describeRooms(after.rooms)}, with room for ${places}.`;
    return guests.all <= places ? passed(message) : blocks('too_many_guests', message, stated.fact('adults'));
  },
};

const childAgesGiven: RequestRule = {
  name: 'child_ages_given',
  appliesTo: BOOKS,
  check({ after: { children, child_ages } }) {
    if (!children) return notChecked('The mail names no children.');
    return child_ages.length >= children
      ? passed('Each child has an age.')
      : advises('child_ages_missing', `${children} child(ren), but ${child_ages.length} age(s).`, {
          field: 'child_age',
        });
  },
};

const namesMatchGuests: RequestRule = {
  name: 'names_match_guests',
  appliesTo: ['new_booking', 'rooming_list'],
  check({ type, after }) {
    const [names, heads] = [after.guest_names.length, headCount(after)];
    if (names === 0) {
      const finding = type === 'rooming_list' ? blocks : advises;
      return finding('names_missing', 'The mail names no guest.', { field: 'guest_name' });
    }
    if (heads === 0) return notChecked('No number of guests is known.');
    const message = `${names} name(s) for ${heads} guest(s).`;
    return names === heads ? passed(message) : advises('names_mismatch', message, { field: 'guest_name' });
  },
};

export const ROOM_RULES = [roomsGiven, roomTypesKnown, guestsFit, childAgesGiven, namesMatchGuests];

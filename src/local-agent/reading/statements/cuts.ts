import { matchesOf } from '../../../booking/wording/patterns.js';
import type { Span } from '../../../booking/wording/patterns.js';
import type { LineScan } from '../../../booking/wording/scan-line.js';
import { WEIGHT } from './intent-vocabulary.js';
import { findIntents } from './intents.js';

const JOINT = /[,、]\s?(?:and\s|then\s)?|\s(?:and|but|then|plus|&|\+|\/)\s|并且?|同时|另外|以及|和|及|และ/g;

/** Where one sentence passes from one booking to another: "cancel A and book B", "12-15 March and 19-22 March". */
export function cutsIn(scan: LineScan): number[] {
  const intents = findIntents(scan.rest).filter(
    ({ weight, type }) => weight >= WEIGHT.question && type !== 'no_action',
  );
  const cuts: number[] = [];
  const cutBetween = (one: Span, other: Span, which: 0 | -1): void => {
    if (cuts.some((cut) => cut >= one.end && cut <= other.start)) return;
    const joints = matchesOf(JOINT, scan.rest.slice(one.end, other.start));
    // A list of rooms is cut only where there is no other place.
    const outsideList = joints.filter(
      ({ 0: words, index }) => !joinsRooms(one.end + index, words.length, scan),
    );
    const joint = outsideList.at(which) ?? joints.at(which);
    if (joint) cuts.push(one.end + joint.index + joint[0].length);
  };
  inPairs(intents, (one, other) => {
    if (one.type !== other.type) cutBetween(one, { start: other.start + 1, end: other.end }, -1);
  });
  inPairs(scan.references, (one, other) => {
    if (one.rank === other.rank || other.rank === 3) cutBetween(one, other, -1);
  });
  if (intents.some(({ type }) => type === 'amend_booking')) return cuts.sort((one, other) => one - other);
  const stays = staysIn(scan);
  const roomsLead = (scan.rooms[0]?.start ?? Infinity) < (stays[0]?.start ?? 0);
  inPairs(stays, (one, other) => cutBetween(one, other, roomsLead ? 0 : -1));
  return cuts.sort((one, other) => one - other);
}

function joinsRooms(index: number, length: number, { rooms }: LineScan): boolean {
  return rooms.some(({ end }) => end === index) && rooms.some(({ start }) => start === index + length);
}

function inPairs<Item>(items: Item[], visit: (one: Item, other: Item) => void): void {
  items.reduce<Item | undefined>((one, other) => {
    if (one) visit(one, other);
    return other;
  }, undefined);
}

/** Each range, or each arrival with the departure or nights that follow it. */
function staysIn({ dates, quantities, rooms }: LineScan): Span[] {
  const stays: Span[] = [];
  dates.forEach((date, index) => {
    const last = stays.at(-1);
    const closes = dates[index - 1]?.link === 'range' || date.cue?.role === 'departure';
    const followsRooms =
      last &&
      date.cue === null &&
      rooms.some(({ start }) => start > last.end && start < date.start) &&
      (rooms[0]?.start ?? 0) < last.start;
    if (closes && last) last.end = date.end;
    else if (
      followsRooms ||
      date.link === 'range' ||
      date.cue?.role === 'arrival' ||
      (last && date.cue?.role === 'stay' && dates[index - 1]?.link === null)
    )
      stays.push({ start: date.start, end: date.end });
  });
  return stays.map((stay, index) => {
    const limit = Math.min(stays[index + 1]?.start ?? Infinity, stay.end + 12);
    const nights = quantities.find(
      ({ kind, start }) => kind === 'nights' && start >= stay.end && start < limit,
    );
    return { start: stay.start, end: nights?.end ?? stay.end };
  });
}

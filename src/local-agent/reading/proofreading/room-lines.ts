// The head count of a booking is the largest in its mail, so the count beside each room type needs a look of its own.
import { textBefore } from '../../../booking/wording/patterns.js';
import type { Quantity } from '../../../booking/wording/quantities.js';
import { asksAnyOf, type Check, codesOf, type Proof, type Sentence, valuesOf } from './proof.js';

interface Line {
  sentence: Sentence;
  codes: string;
  rooms: number;
  heads: Quantity;
}

const ADJOINS = /^[\s(:,-]{0,4}(?:for\s)?$/;

function isHeadCount({ kind }: Quantity): boolean {
  return kind === 'adults' || kind === 'guests';
}

/** "2 twins (4 adults), 1 single (1 adult)". A lone head count after a room may be the whole party's. */
function writtenLines(proof: Proof): Line[] {
  const lines = proof.sentences.flatMap((sentence) => {
    const { rooms, quantities, rest } = sentence.scan;
    return rooms.flatMap((room): Line[] => {
      const heads = quantities.find(({ start }) => start >= room.end);
      const isJoined =
        /(?:[+&、和]|and)\s?$/.test(textBefore(rest, room.start)) && !rest.slice(room.end).startsWith(' (');
      const adjoins =
        !isJoined && heads && isHeadCount(heads) && ADJOINS.test(rest.slice(room.end, heads.start));
      return adjoins && room.count
        ? [{ sentence, codes: codesOf(room, sentence, proof), rooms: room.count, heads }]
        : [];
    });
  });
  return lines.length > 1 ? lines : [];
}

function tableLines(proof: Proof): Line[] {
  const rows = new Map<string, Set<Sentence>>();
  for (const cell of proof.sentences.filter(({ kind }) => kind === 'row'))
    rows.set(cell.evidence.quote, (rows.get(cell.evidence.quote) ?? new Set<Sentence>()).add(cell));
  return [...rows.values()].flatMap((row): Line[] => {
    const named = [...row].flatMap((sentence) => sentence.scan.rooms.map((room) => ({ room, sentence })));
    const [typed, otherType] = named.filter(({ room }) => room.type);
    const [heads, otherHeads] = [...row].flatMap(({ scan }) => scan.quantities).filter(isHeadCount);
    const rooms = named.find(({ room }) => room.count !== null)?.room.count;
    if (!typed || otherType || !heads || otherHeads || !rooms) return [];
    return [{ sentence: typed.sentence, codes: codesOf(typed.room, typed.sentence, proof), rooms, heads }];
  });
}

const crowdedLine: Check = {
  note: 'One line has more guests than its rooms hold.',
  find(proof) {
    if (!asksAnyOf(proof, 'new_booking') || valuesOf(proof.facts, 'extra_beds').length > 0) return undefined;
    return [...writtenLines(proof), ...tableLines(proof)].find(({ codes, rooms, heads }) => {
      const beds = proof.roomTypes.find(({ code }) => code === codes)?.max_guests ?? Infinity;
      const child = heads.kind === 'guests' && beds > 1 ? 1 : 0;
      return heads.value > rooms * (beds + child);
    })?.sentence;
  },
};

export const LINE_CHECKS = [crowdedLine];

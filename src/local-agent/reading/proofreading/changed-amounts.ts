// The costliest misreading of a change takes "one more" or "one fewer" for "one".
import type { Fact } from '../../../booking/questions/facts.js';
import { fold } from '../../../booking/wording/fold.js';
import { cue, type Span, TAKEN, textAfter, textBefore } from '../../../booking/wording/patterns.js';
import { hintsAtDifference, isPutAsWhole } from '../statements/amounts.js';
import { phraseAt } from '../statements/phrases.js';
import { IS_KEPT } from '../statements/unchanged.js';
import { type Check, type Proof, type Sentence, valuesOf } from './proof.js';

/** Each change's facts that set a new whole, with no old value, difference or date to check it by. */
function wholesOf({ requests }: Proof): Fact[] {
  return requests
    .filter(({ type }) => type === 'amend_booking')
    .flatMap(({ facts }) => {
      const checked = new Set(
        facts
          .filter(({ field }) => /^(?:previous_room|rooms_added)/.test(field))
          .map(({ room_line }) => room_line),
      );
      const isDated = facts.some(({ field }) => field === 'departure_date' || field === 'departure_day');
      return facts.filter(({ field, room_line }) =>
        field === 'nights' ? !isDated : field === 'room_count' && !checked.has(room_line),
      );
    });
}

function mentionsOf({ field, value }: Fact, { scan }: Sentence): Span[] {
  return field === 'nights'
    ? scan.quantities.filter((each) => each.kind === 'nights' && each.value === Number(value))
    : scan.rooms.filter(({ count }) => count === Number(value));
}

const AS_BOOKED = cue(
  'same, still, unchanged, all(?: the)?(?= ░)',
  '全程, 还是, 一样, 不变, 同じ, そのまま, 変わ, เดิม',
);
const ALL_OF_THEM = /(?:both|all|ทั้ง)\s?░+(?!░)|░房?都/;
const SIGNED = /[^\s\d]-\d|\s[+-]\d|^\+\d/;
const LENGTH_OF_STAY = /(?:for|staying|stay|x|住|から|より|พัก|░[,(、]?)\s?$/;

function isWhole(fact: Fact, number: Span, sentence: Sentence, proof: Proof): boolean {
  const { rest } = sentence.scan;
  // In 标间-1 the sign has been taken for a dash.
  const isJoined = rest.endsWith(`${TAKEN}+`, number.start);
  if (!isJoined && SIGNED.test(sentence.folded.slice(Math.max(0, number.start - 1), number.end)))
    return false;
  if (isPutAsWhole(number, rest)) return true;
  const { words, start } = phraseAt(rest, number);
  const near =
    fact.field === 'nights'
      ? textBefore(rest, number.start, 12) + textAfter(rest, number.end, 16)
      : textAfter(rest, number.end, 2);
  if (AS_BOOKED.test(near)) return true;
  if (fact.field === 'room_count' && ALL_OF_THEM.test(words)) return true;
  // A field has lost its own label, which the mail's line still shows.
  const around = sentence.label ? fold(sentence.evidence.quote) : rest;
  if (fact.field === 'room_count' || sentence.label) return !hintsAtDifference(around);
  const hasArrival = valuesOf(proof.facts, 'arrival_date', 'arrival_day').length > 0;
  const lead = rest.slice(Math.max(0, start - 2), number.start);
  return hasArrival && LENGTH_OF_STAY.test(lead) && !hintsAtDifference(words);
}

const differenceForWhole: Check = {
  note: 'A number may be what the change adds or takes away, and not what it leaves.',
  whenAny: ['amend_booking'],
  find(proof) {
    const wholes = wholesOf(proof);
    return proof.sentences.find((sentence) =>
      sentence.facts.some((fact) => {
        const numbers = sentence.kind !== 'row' && wholes.includes(fact) ? mentionsOf(fact, sentence) : [];
        return numbers.length > 0 && !numbers.some((number) => isWhole(fact, number, sentence, proof));
      }),
    );
  },
};

const OF_ALL_ROOMS = cue('total, ttl, in all, altogether', '总[数共], [合总]?计, 共, 全部で, ทั้งหมด');

const untypedCount: Check = {
  note: 'The change gives a number of rooms whose type is not clear.',
  whenAll: ['amend_booking'],
  find(proof) {
    const counts = (field: Fact['field']): number[] =>
      valuesOf(proof.facts, field).map((n) => Math.abs(Number(n)));
    const read = (['room_count', 'previous_room_count', 'rooms_added'] as const).map(counts);
    const known = [...read.flat(), ...read.map((each) => each.reduce((sum, count) => sum + count, 0))];
    const isLone = read.flat().length === 1 && valuesOf(proof.facts, 'room_type').length === 1;
    return proof.sentences.find(({ facts, scan: { rooms, rest } }) =>
      rooms.some((room) => {
        if (room.type || room.implied || read.flat().length === 0) return false;
        const { words } = phraseAt(rest, room);
        // In an exchange, a smaller number may be how many of them change.
        const mayBePart =
          rooms.filter(({ type }) => type).length > 1 &&
          valuesOf(facts, 'previous_room_count').some((count) => Number(count) > (room.count ?? 0));
        if (mayBePart && !known.includes(room.count ?? 0) && !IS_KEPT.test(words)) return true;
        const isTotal = OF_ALL_ROOMS.test(words) && !/░[计共]/.test(words);
        if (isTotal) return isLone && valuesOf(facts, 'room_count').length > 0;
        return (
          isPutAsWhole(room, rest) &&
          !/剩下?$/.test(textBefore(rest, room.start)) &&
          !known.includes(room.count ?? 0)
        );
      }),
    );
  },
};

const LISTS = /^(?:[\s░,、+&/;和及与と・加]|and|plus|และ|กับ|\([^)]*\))*$/;

/** "Booked as: 2 doubles" above "Wanted as: 2 singles". */
function areTwoFields(...lines: (Sentence | undefined)[]): boolean {
  const [one, other] = lines.map((line) => (line?.scan.rooms.length === 1 ? line.scan : undefined));
  const [oneLabel, otherLabel] = [one, other].map((scan) => /^[^░\d]+:\s?░/.exec(scan?.rest ?? '')?.[0]);
  return (
    !!oneLabel && !!otherLabel && oneLabel !== otherLabel && one?.rooms[0]?.count === other?.rooms[0]?.count
  );
}

const exchangeForWhole: Check = {
  note: 'As many rooms of two types are named, and the ones may replace the others.',
  whenAny: ['amend_booking'],
  find(proof) {
    const wholes = wholesOf(proof);
    const isRelative = valuesOf(proof.facts, 'rooms_added').length > 0;
    return proof.sentences.find(({ facts, kind, scan: { rooms, rest } }, at) => {
      const typed = rooms.filter(({ type }) => type);
      if (
        isRelative ||
        kind === 'row' ||
        !facts.some((fact) => fact.field === 'room_count' && wholes.includes(fact))
      )
        return false;
      return (
        areTwoFields(proof.sentences[at - 1], proof.sentences[at]) ||
        typed.some((one, index) => {
          const other = typed[index + 1];
          return (
            one.count !== null && one.count === other?.count && !LISTS.test(rest.slice(one.end, other.start))
          );
        })
      );
    });
  },
};

export const CHANGED_AMOUNT_CHECKS = [differenceForWhole, exchangeForWhole, untypedCount];

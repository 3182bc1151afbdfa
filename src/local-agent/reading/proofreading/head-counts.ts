// A mail that counts its guests twice must come to the same number.
import { cue, textAfter, textBefore } from '../../../booking/wording/patterns.js';
import type { QuantityKind } from '../../../booking/wording/quantities.js';
import { type Check, valuesOf } from './proof.js';

/** Brackets that hold nothing but counts and ages. */
const BREAKDOWN = /^\s?\((?:[░\s,、+&/]|and)+\)/;
const ALL_BEFORE = cue('(?:all|total(?: of)?):?(?= $)', '(?:全部|共计?|合?计|ทั้งหมด|รวม)(?= $)');

const wrongBreakdown: Check = {
  note: 'The adults and children do not come to the number of guests.',
  find: ({ sentences }) =>
    sentences.find(({ scan: { quantities, rooms, rest } }) => {
      const [all, ...parts] = quantities;
      const brackets =
        all?.kind === 'guests' && rooms.length === 0 && BREAKDOWN.exec(textAfter(rest, all.end, 80));
      if (!brackets || /(?:他|ほか|外)$/.test(textBefore(rest, all.start))) return false;
      const countOf = (wanted: QuantityKind): number =>
        parts.reduce(
          (sum, { kind, value, start }) =>
            kind === wanted && start < all.end + brackets[0].length ? sum + value : sum,
          0,
        );
      return countOf('adults') > 0 && countOf('adults') + countOf('children') !== all.value;
    }),
};

const wrongFields: Check = {
  note: wrongBreakdown.note,
  whenAll: ['new_booking'],
  find({ requests, sentences }) {
    const fields = sentences.filter(({ label, kind }) => label && kind !== 'row');
    const [guests, adults, children] = (['guests', 'adults', 'children'] as const).map((wanted) =>
      fields.flatMap((each) =>
        each.scan.quantities.filter(({ kind }) => kind === wanted && each.label === wanted),
      ),
    );
    if (requests.length > 1 || guests?.length !== 1 || adults?.length !== 1 || children?.length !== 1)
      return undefined;
    const [all = 0, grown = 0, young = 0] = [guests, adults, children].map(([each]) => each?.value);
    return [grown, grown + young].includes(all) ? undefined : fields.find(({ label }) => label === 'guests');
  },
};

const tooFewNames: Check = {
  note: 'The list has fewer names than the guests that it announces.',
  whenAll: ['rooming_list'],
  find({ sentences, facts }) {
    const names = valuesOf(facts, 'guest_name').length;
    return sentences.find(({ scan: { quantities, rest } }) =>
      quantities.some(
        ({ kind, value, start }) =>
          kind === 'guests' && value > names && ALL_BEFORE.test(textBefore(rest, start)),
      ),
    );
  },
};

export const HEAD_COUNT_CHECKS = [wrongBreakdown, wrongFields, tooFewNames];

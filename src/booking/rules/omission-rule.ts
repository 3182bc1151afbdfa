// Fact validation catches what an agent invents. This rule catches what it leaves out.
import type { StayMention } from '../facts/stay-mentions.js';
import type { StayDates } from '../orders/booking.js';
import { TASK_TYPES } from '../planning/plan.js';
import type { Step } from '../planning/plan.js';
import { blocks, findingsOr, type MailRule, notChecked, passed } from './rule.js';

const MOST_FINDINGS = 5;

export const nothingOverlooked: MailRule = {
  name: 'nothing_overlooked',
  check({ mail, steps, mentions }) {
    if (!mentions) return notChecked('The text of the mail is not at hand.');
    if (mail.automatic || !steps.some(({ type }) => TASK_TYPES.includes(type)))
      return notChecked('No request is to be confirmed.');
    const [codes, stays] = [new Set(steps.flatMap(codesOf)), steps.flatMap(staysOf)];
    const isOverlooked = ({ roomCodes, days }: StayMention): boolean =>
      roomCodes.some((meant) => !meant.some((code) => codes.has(code))) ||
      (days.length > 0 && !days.some((day) => stays.some((stay) => holds(stay, day))));
    return findingsOr(
      mentions.found
        .filter(isOverlooked)
        .slice(0, MOST_FINDINGS)
        .map((mention) =>
          blocks(
            'wording_overlooked',
            'The mail names rooms or a stay that no request accounts for.',
            mention,
          ),
        ),
      mentions.isWhole
        ? passed('Every counted room type and every stay that the mail plainly names is in a request.')
        : notChecked('The mail is too long to be searched to its end.'),
    );
  },
};

function codesOf({ stated, after, target }: Step): (string | null)[] {
  const said = stated.rooms.flatMap(({ type, previousType }) => [type, previousType]);
  const held = [...after.rooms, ...(target?.rooms ?? [])];
  return [...said.flatMap((type) => type?.codes ?? []), ...held.map(({ room_type }) => room_type)];
}

function staysOf({ stated, after, target }: Step): StayDates[] {
  const said = (['', 'previous_'] as const).map((age) => ({
    arrival_date: stated.text(`${age}arrival_date`),
    departure_date: stated.text(`${age}departure_date`),
  }));
  return [after, ...(target ? [target] : []), ...said];
}

function holds({ arrival_date: first, departure_date: last }: StayDates, day: string): boolean {
  return day === first || day === last || (first !== null && last !== null && first < day && day < last);
}

import { fold } from '../../../booking/wording/fold.js';
import { cue } from '../../../booking/wording/patterns.js';
import type { SaidQuantity, Statement } from '../statements/statement.js';
import { maySameDay } from './draft.js';
import type { Findings } from './findings.js';

const IN_ALL = cue(
  '(?<=░ )(?:in (?:all|total)|altogether), (?:total(?: of)?|making(?: it)?)(?= ░)',
  '(?:[合总]?计|共|รวม(?:เป็น)?)(?= ░)',
);
const NIGHTS_OF = cue('nights? of, tonight', '当晚, 今[晚晩夜], คืนวันที่, คืนนี้');

export function nightsIn(statements: Statement[]): SaidQuantity[] {
  return statements.flatMap(({ quantities }) =>
    quantities.filter(({ kind, age }) => kind === 'nights' && age !== 'old'),
  );
}

export function readNights(statements: Statement[], found: Findings): number | undefined {
  const said = nightsIn(statements);
  const further = said.find(({ change }) => change !== 0);
  if (further) found.doubt('nights', 'ambiguous', 'The mail speaks of further nights.', further.evidence);
  return (
    agreed(
      said.filter(({ change }) => change === 0),
      found,
    ) ?? listedNights(statements, found)
  );
}

/** The nights after a change. A difference becomes `nights_added`, unless a new date says it better. */
export function readChangedNights(statements: Statement[], found: Findings): number | undefined {
  const hasNewDate = statements.some(({ dates }) => dates.some(({ age }) => age === 'new'));
  const difference = nightsIn(statements).find(({ change }) => change !== 0);
  if (difference && !hasNewDate) {
    found.fact('nights_added', difference.value * difference.change, difference.evidence);
    noteTotal(statements, found);
    return undefined;
  }
  // Nights beside the old dates describe the booking as it was.
  const current = hasNewDate
    ? statements.filter(({ dates }) => dates.every(({ age }) => age === 'new'))
    : statements;
  const renewed = nightsIn(statements).filter(({ age, change }) => age === 'new' && change === 0);
  return agreed(renewed.length > 0 ? renewed : nightsIn(current).filter(({ change }) => change === 0), found);
}

/** "One more night, five in all": the rules hold the two against the Order. */
function noteTotal(statements: Statement[], found: Findings): void {
  const [total, other] = nightsIn(statements.filter(({ rest }) => IN_ALL.test(rest))).filter(
    ({ change }) => change === 0,
  );
  if (total && !other) found.fact('nights', total.value, total.evidence);
}

function agreed(said: SaidQuantity[], found: Findings): number | undefined {
  const [first] = said;
  const rival = said.find(({ value }) => value !== first?.value);
  if (rival) found.doubt('nights', 'contradictory', 'The mail gives two numbers of nights.', rival.evidence);
  if (first) found.fact('nights', first.value, first.evidence);
  return first?.value;
}

/** "The nights of 12 and 13 March" are two nights, if each follows the last. */
function listedNights(statements: Statement[], found: Findings): number | undefined {
  const said = statements.flatMap((each) => each.dates).filter(({ relevance }) => relevance > 0);
  // The subject may repeat the first night.
  const dates = said.filter(({ words }, index) => index === 0 || !maySameDay(words, said[0]?.words ?? words));
  const [first] = dates;
  const firstDay = first?.words.readings[0]?.day ?? NaN;
  const follow = dates.every(
    ({ words, end }, index) => end === null && words.readings[0]?.day === firstDay + index,
  );
  const isCutShort = dates.at(-1)?.words.link === 'list';
  if (!first || !follow || isCutShort || !NIGHTS_OF.test(fold(first.evidence.quote))) return undefined;
  found.fact('nights', dates.length, first.evidence);
  return dates.length;
}

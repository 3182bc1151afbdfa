import type { ActionType } from '../../../booking/questions/facts.js';
import { addDays, WEEKDAYS } from '../../../booking/wording/calendar.js';
import { hasMonth } from '../../../booking/wording/dates.js';
import { fold } from '../../../booking/wording/fold.js';
import { cue } from '../../../booking/wording/patterns.js';
import { settleStay } from '../../../booking/wording/settle-dates.js';
import type { DateContext, Stay } from '../../../booking/wording/settle-dates.js';
import type { SaidDate, SaidQuantity, Statement } from '../statements/statement.js';
import { maySameDay } from './draft.js';
import type { Findings } from './findings.js';

const ENDS = ['arrival', 'departure'] as const;
type Ends = Partial<Record<keyof Stay, SaidDate>>;

const NIGHTS_OF = cue('nights? of, tonight', '当晚, 今[晚晩夜], คืนวันที่, คืนนี้');
const LONE_YEAR =
  /(?<=(?:for|in|our|the|^)\s?)20[2-4]\d(?![\d/-])|20[2-4]\d(?=年|\s(?:series|season|programme))/;
const SHIFTS = cue(
  'postponed?, rescheduled?, (?:move|shift|push|bring) (?:the|our|my|this|it|booking)(?! (?:check|arriv|depart))',
  '改期, 推迟, 顺延, เลื่อน',
);

/** Reads a request's dates and nights. */
export function readStay(
  type: ActionType,
  statements: Statement[],
  context: DateContext,
  found: Findings,
): void {
  const isChange = type === 'amend_booking';
  const dates = statements.flatMap((each) => each.dates);
  const current = dates.filter(({ age }) => age !== 'old');
  const nights =
    readNights(isChange, statements, found) ?? (isChange ? undefined : listedNights(statements, found));
  const ends = chooseEnds(current.length > 0 || isChange ? current : dates, isChange, found);
  placeUnlabelled(ends, statements, isChange, nights !== undefined, found);

  const previous = isChange ? previousEnds(dates, ends) : {};
  if (isChange && ends.departure?.age === null && lengthChanges(statements, found)) {
    [previous.departure, ends.departure] = [ends.departure, undefined];
  }
  // Beside "add a room", dates may be for that room alone: as old values they must match the Order.
  if (isChange && statements.some(({ rooms }) => rooms.some(({ change }) => change !== 0))) {
    for (const end of ENDS) if (ends[end]?.age === null) [previous[end], ends[end]] = [ends[end], undefined];
  }
  const stay = settle(ends, nights, context, isChange, found);
  for (const end of ENDS) {
    const [said, date] = [ends[end], stay?.[end]];
    if (!said || !date) continue;
    found.fact(`${end}_date`, date, said.evidence);
    if (said.words.weekday !== null)
      found.fact(`${end}_weekday`, WEEKDAYS[said.words.weekday] ?? '', said.evidence);
  }
  if (!isChange && !stay?.arrival && stay?.departure && ends.departure && nights !== undefined) {
    found.fact('arrival_date', addDays(stay.departure, -nights), ends.departure.evidence);
  }
  const [before, ambiguous] = settleStay(
    { arrival: previous.arrival?.words, departure: previous.departure?.words },
    context,
  );
  for (const end of ENDS) {
    const [said, date] = [previous[end], before?.[end]];
    if (said && date && !ambiguous) found.fact(`previous_${end}_date`, date, said.evidence);
  }
  if (stay) accountForOtherDates(statements, ends, previous, stay, nights, context, found);
  const year = statements
    .map(({ rest }) => LONE_YEAR.exec(rest)?.[0])
    .find((each) => each && each > (stay?.departure ?? stay?.arrival ?? each).slice(0, 4));
  if (year && !ENDS.some((end) => ends[end]?.words.readings[0]?.year)) {
    found.doubt(
      'arrival_date',
      'ambiguous',
      `The dates have no year, and the mail speaks of ${year}.`,
      ends.arrival?.evidence,
    );
  }
  const moved = isChange && ends.arrival && !ends.departure && nights === undefined;
  if (moved && statements.some(({ rest }) => SHIFTS.test(rest) && !/check.?in|arriv|入住|เช็/.test(rest))) {
    found.doubt(
      'departure_date',
      'ambiguous',
      'The stay moves, and the mail does not say when it now ends.',
      ends.arrival?.evidence,
    );
  }
}

function readNights(isChange: boolean, statements: Statement[], found: Findings): number | undefined {
  const said = statements
    .flatMap(({ quantities }) => quantities)
    .filter(({ kind, age }) => kind === 'nights' && age !== 'old');
  const isDifference = ({ change }: SaidQuantity): boolean => change !== 0;
  const difference = said.find(isDifference);
  const stated = said.filter((each) => !isDifference(each));
  const renewed = stated.filter(({ age }) => age === 'new');
  const newDates = statements.some(({ dates }) => dates.some(({ age }) => age === 'new'));
  if (difference && !isChange)
    found.doubt('nights', 'ambiguous', 'The mail speaks of further nights.', difference.evidence);
  if (difference && isChange && !newDates) {
    found.fact('nights_added', difference.value * difference.change, difference.evidence);
    return undefined;
  }
  // Beside a new date, nights in another sentence may describe the booking as it was.
  const beside = statements
    .filter(({ dates }) => dates.every(({ age }) => age === 'new'))
    .flatMap(({ quantities }) => quantities);
  const candidates = !isChange
    ? stated
    : renewed.length > 0
      ? renewed
      : newDates
        ? stated.filter((each) => beside.includes(each))
        : stated;
  const [first] = candidates;
  const rival = candidates.find(({ value }) => value !== first?.value);
  if (rival) found.doubt('nights', 'contradictory', 'The mail gives two numbers of nights.', rival.evidence);
  if (first) found.fact('nights', first.value, first.evidence);
  return first?.value;
}

/** "The nights of 12 and 13 March" are two nights, if each follows the last. */
function listedNights(statements: Statement[], found: Findings): number | undefined {
  const dates = statements.flatMap((each) => each.dates).filter(({ relevance }) => relevance > 0);
  const [first] = dates;
  const days = dates.map(({ words }) => words.readings[0]?.day ?? NaN);
  const follow = days.every((day, index) => day === (days[0] ?? 0) + index);
  if (
    !first ||
    !follow ||
    dates.some(({ end }) => end !== null) ||
    !NIGHTS_OF.test(fold(first.evidence.quote))
  )
    return undefined;
  found.fact('nights', dates.length, first.evidence);
  return dates.length;
}

/** When the nights change, a departure given in passing is the old one. */
function lengthChanges(statements: Statement[], found: Findings): boolean {
  const renewsNights = statements.some(({ quantities }) =>
    quantities.some(({ kind, age }) => kind === 'nights' && age === 'new'),
  );
  return found.has('nights_added') || renewsNights;
}

function chooseEnds(dates: SaidDate[], isChange: boolean, found: Findings): Ends {
  const ends: Ends = {};
  for (const end of ENDS) {
    const all = dates.filter((date) => date.end === end && date.relevance > 0);
    const renewed = all.filter(({ age }) => isChange && age === 'new');
    const candidates = renewed.length > 0 ? renewed : all;
    const detail = ({ relevance, words }: SaidDate): number => relevance + (hasMonth(words) ? 4 : 0);
    const best = candidates.reduce<SaidDate | undefined>(
      (one, other) => (one && detail(one) >= detail(other) ? one : other),
      undefined,
    );
    const rival = best && candidates.find(({ words }) => !maySameDay(words, best.words));
    if (rival)
      found.doubt(`${end}_date`, 'contradictory', `The mail gives two ${end} dates.`, rival.evidence);
    // "We land on 12 March" is the arrival when nothing else is, and the stay has an end.
    ends[end] =
      best ?? dates.find((date) => date.end === end && date.words.cue?.strength === 'travel' && !isChange);
  }
  return ends;
}

/** Dates with no cue: one beside nights is the arrival, and two in a row are a stay. */
function placeUnlabelled(
  ends: Ends,
  statements: Statement[],
  isChange: boolean,
  hasNights: boolean,
  found: Findings,
): void {
  if (ends.arrival) return;
  const isFree = ({ end, age, relevance }: SaidDate): boolean =>
    end === null && age !== 'old' && relevance > 0;
  const holders = statements.filter(({ dates }) => dates.some(isFree));
  const all = holders.flatMap(({ dates }) => dates.filter(isFree));
  const free = isChange ? all.filter(({ age }) => age === 'new') : all;
  const [first, second] = free;
  if (!first) return;
  const sideBySide = holders.length === 1 || holders.every(({ rooms }) => rooms.length === 0);
  if (
    second &&
    free.length === 2 &&
    !ends.departure &&
    sideBySide &&
    first.words.link === null &&
    !maySameDay(first.words, second.words)
  ) {
    Object.assign(ends, { arrival: first, departure: second });
  } else if (!isChange || hasNights) {
    ends.arrival = first;
  }
}

/** In a change, what is marked old; failing that, what the mail says in passing beside a new value. */
function previousEnds(dates: SaidDate[], ends: Ends): Ends {
  const previous: Ends = {};
  for (const end of ENDS) {
    const candidates = dates.filter((date) => date.end === end && date.relevance > 0 && date.age !== 'new');
    previous[end] =
      candidates.find(({ age }) => age === 'old') ?? (ends[end]?.age === 'new' ? candidates[0] : undefined);
  }
  return previous;
}

function settle(
  ends: Ends,
  nights: number | undefined,
  context: DateContext,
  isChange: boolean,
  found: Findings,
): Stay | undefined {
  const said = ends.arrival ?? ends.departure;
  if (!said) return undefined;
  const field = ends.arrival ? 'arrival_date' : 'departure_date';
  const [stay, other] = settleStay(
    { arrival: ends.arrival?.words, departure: ends.departure?.words, nights },
    context,
  );
  const knowsMonth = context.anchors.length > 0 || ENDS.some((end) => ends[end] && hasMonth(ends[end].words));
  if (!stay)
    found.doubt(field, 'contradictory', 'The mail names a day that is not in the calendar.', said.evidence);
  else if (other) {
    const readings = [stay, other].map(({ arrival, departure }) =>
      [arrival, departure].filter(Boolean).join(' to '),
    );
    found.doubt(field, 'ambiguous', `The dates may mean ${readings.join(' or ')}.`, said.evidence);
  } else if (isChange && !knowsMonth)
    found.doubt(field, 'ambiguous', 'The mail gives a day and no month.', said.evidence);
  else return stay;
  return undefined;
}

/** A date that looks like part of the stay and has found no place in it must not be passed over. */
function accountForOtherDates(
  statements: Statement[],
  ends: Ends,
  previous: Ends,
  stay: Stay,
  nights: number | undefined,
  context: DateContext,
  found: Findings,
): void {
  const placed = [ends.arrival, ends.departure, previous.arrival, previous.departure].filter(
    (date) => date !== undefined,
  );
  const last =
    stay.departure ?? (stay.arrival && nights !== undefined ? addDays(stay.arrival, nights) : null);
  for (const { dates, rooms } of statements) {
    for (const date of dates) {
      if (date.end !== null || date.relevance === 0 || date.age === 'old') continue;
      if (
        placed.some(({ words }) => maySameDay(words, date.words)) &&
        (rooms.length === 0 || placed.includes(date) || date.age === null)
      )
        continue;
      const day = settleStay({ arrival: date.words }, context)[0]?.arrival ?? '';
      const isPast = day !== '' && day <= context.today;
      const isListed = date.words.link === 'list' || dates[dates.indexOf(date) - 1]?.words.link === 'list';
      const isWithin =
        stay.arrival !== null &&
        last !== null &&
        day >= stay.arrival &&
        day <= last &&
        (rooms.length === 0 || (isListed && day < last));
      const describesOld = date.age === null && placed.some(({ age }) => age === 'new');
      if (!isPast && !isWithin && !describesOld)
        found.doubt(
          null,
          'ambiguous',
          'The mail names another date, whose place in the stay is not clear.',
          date.evidence,
        );
    }
  }
}

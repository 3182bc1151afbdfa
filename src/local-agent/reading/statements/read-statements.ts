import type { Span } from '../../../booking/wording/patterns.js';
import { BARE_RANK } from '../../../booking/wording/references.js';
import type { LineScanner } from '../../../booking/wording/scan-line.js';
import { struckSpans, withoutStruck, withStruck } from '../../../booking/wording/struck.js';
import type { MaterialPart } from '../../../mail/material.js';
import { BREAK, evidenceOf, readable } from '../layout/clause.js';
import type { Clause, Passage } from '../layout/clause.js';
import { passagesOf } from '../layout/passages.js';
import { ageOfLabel, agesIn } from './ages.js';
import { cutsIn } from './cuts.js';
import { detailsOf, namesInCell } from './details.js';
import { fatedRooms } from './fated-rooms.js';
import { hedgesIn } from './hedges.js';
import { BOILERPLATE, MONEY_BACK } from './disarming-vocabulary.js';
import { WEIGHT } from './intent-vocabulary.js';
import { findIntents, mentionIntents } from './intents.js';
import { namesByShape } from './names.js';
import { saidQuantities } from './said-quantities.js';
import { saidRooms } from './said-rooms.js';
import type { CodesOf } from './said-rooms.js';
import { isCheckInOrOut, saidDates } from './said-dates.js';
import type { Age, SaidReference, ScannedClause, Statement } from './statement.js';

export interface Readers {
  scan: LineScanner;
  codesOf: CodesOf;
}

const MAX_QUOTE = 200;
const QUOTE_MARGIN = 40;
const MAX_HEADING = 40;
/** A sentence, or a field whose value is some name. */
const NO_HEADING =
  /[.。!?,]\s*$|(?:name|company|名称?|单位|ชื่อ)\s?:\s*\S|(?:宿泊者|代表者|担当|guest)[\s:]+\S/;

export function readStatements(part: MaterialPart, readers: Readers): Statement[] {
  let section: Age = null;
  let hadOld = false;
  const statements = passagesOf(part, readers.scan)
    .flatMap((passage) => cutApart(passage, readers.scan))
    .map((passage) => {
      if (passage.break >= BREAK.paragraph && passage.kind !== 'row') section = null;
      const statement = statementOf(passage, section, readers);
      // "Original booking:" and "New details:" speak for the lines below them.
      const isHeading = !statement.rest.includes('░') && passage.clauses[0]?.label === undefined;
      if (isHeading && statement.rest.length <= MAX_HEADING && !NO_HEADING.test(statement.rest)) {
        // After the previous details, the current ones are the new.
        section = hadOld && /current/.test(statement.rest) ? 'new' : (ageOfLabel(statement.rest) ?? section);
        hadOld ||= section === 'old';
      }
      return statement;
    });
  // A signature is read only when the booking itself stands below it.
  const signed = statements.filter(({ inSignature }) => !inSignature);
  return signed.some(({ dates, rooms }) => dates.length + rooms.length > 0)
    ? statements.filter(({ inSignature, dates }) => !inSignature || dates.some(isCheckInOrOut))
    : statements.filter((each) => !each.inSignature || each.rest.includes('░'));
}

function cutApart(passage: Passage, scan: LineScanner): Passage[] {
  const [clause, other] = passage.clauses;
  if (!clause || other || passage.kind === 'row' || clause.label === 'ignored') return [passage];
  const cuts = cutsIn(scan(withoutStruck(readable(clause.text))));
  return [0, ...cuts].map((start, index) => ({
    ...passage,
    clauses: [{ ...clause, text: clause.text.slice(start, cuts[index]) }],
    break: index === 0 ? passage.break : BREAK.cut,
  }));
}

function statementOf({ clauses, ...passage }: Passage, section: Age, readers: Readers): Statement {
  const statement: Statement = {
    ...passage,
    rest: '',
    evidence: evidenceOf(passage.part, clauses[0]?.quote ?? clauses[0]?.text.slice(0, MAX_QUOTE * 2) ?? ''),
    isField: clauses.some(({ label }) => label),
    intents: [],
    references: [],
    dates: [],
    quantities: [],
    rooms: [],
    fatedRooms: [],
    roomNumber: null,
    details: [],
    likelyNames: [],
    doubts: [],
  };
  for (const clause of clauses) {
    if (clause.label === 'room_no') statement.roomNumber = clause.text;
    if (clause.label === 'room_no' || clause.label === 'ignored') continue;
    // A list is mostly names, and a name in a cell of its own needs no reading.
    if (clause.label === 'name' && passage.kind === 'row') {
      statement.details.push(...namesInCell(clause, passage.part));
      continue;
    }
    const folded = readable(clause.text);
    const live = scanned(clause, withoutStruck(folded), passage.part, section, readers.scan);
    addClause(statement, live, readers);
    if (live.folded !== folded) addStruck(statement, clause, folded, readers);
  }
  return statement;
}

function scanned(
  clause: Clause,
  folded: string,
  part: MaterialPart,
  section: Age,
  scanLine: LineScanner,
): ScannedClause {
  const scan = scanLine(folded);
  const ageAt = agesIn(folded, scan);
  const quoteAt = ({ start, end }: Span): string =>
    clause.text.length <= MAX_QUOTE
      ? clause.text
      : clause.text.slice(Math.max(0, start - QUOTE_MARGIN), end + QUOTE_MARGIN);
  return {
    ...clause,
    folded,
    scan,
    ageAt: (span) => ageAt(span) ?? section,
    evidenceAt: (span = { start: 0, end: MAX_QUOTE }) => evidenceOf(part, clause.quote ?? quoteAt(span)),
  };
}

function addClause(statement: Statement, clause: ScannedClause, { codesOf }: Readers): void {
  const { scan, label } = clause;
  statement.rest += statement.rest === '' ? scan.rest : ` ${scan.rest}`;
  const intents =
    label === 'name' || label === 'hotel'
      ? []
      : [...findIntents(label === 'action' ? scan.rest.slice(8) : scan.rest), ...mentionIntents(scan)];
  for (const { type, weight, ...span } of intents) {
    const isTerm =
      label === 'payer' || label === 'guarantee' || (type === 'payment_notice' && MONEY_BACK.test(scan.rest));
    if (!isTerm) statement.intents.push({ type, weight, evidence: clause.evidenceAt(span) });
  }
  statement.references.push(...saidReferences(clause));
  const dates = saidDates(clause);
  if (BOILERPLATE.test(scan.rest) && intents.length === 0 && !dates.some(({ relevance }) => relevance === 2))
    return;
  const rooms = saidRooms(clause, codesOf);
  statement.dates.push(...dates);
  statement.rooms.push(...rooms);
  if (!label && statement.kind !== 'row') statement.fatedRooms.push(...fatedRooms(clause, codesOf));
  const quantities = saidQuantities(clause);
  statement.quantities.push(...quantities);
  if ([...rooms, ...quantities].some(({ change }) => change !== 0)) {
    statement.intents.push({ type: 'amend_booking', weight: WEIGHT.leaning, evidence: clause.evidenceAt() });
  }
  statement.details.push(...detailsOf(clause, rooms));
  for (const value of label && label !== 'room' ? [] : namesByShape(clause)) {
    statement.likelyNames.push({ value, evidence: evidenceOf(statement.part, value) });
  }
  if (dates.length === 0 || dates.some(({ relevance, end }) => relevance > 0 || end === 'arrival'))
    statement.doubts.push(...hedgesIn(clause));
}

function saidReferences({ scan, text, evidenceAt }: ScannedClause): SaidReference[] {
  return scan.references.flatMap((reference) => {
    const value = text.slice(reference.start, reference.end).normalize('NFKC');
    // A code with no digit is told from a word by its capitals.
    if (!/\d/.test(value) && value !== value.toUpperCase()) return [];
    // So is a user name, such as ann1990.
    if (reference.rank === BARE_RANK && /^[a-z]{4,}\d+$/.test(value)) return [];
    return [{ value, rank: reference.rank, age: null, evidence: evidenceAt(reference) }];
  });
}

/** What is struck out is an old value, and a sign that the mail changes a booking. */
function addStruck(statement: Statement, clause: Clause, folded: string, readers: Readers): void {
  const struck = struckSpans(folded);
  const whole = scanned(clause, withStruck(folded), statement.part, null, readers.scan);
  const isStruck = (span: Span): boolean =>
    struck.some(({ start, end }) => span.start >= start && span.end <= end);
  const { dates, rooms, quantities } = whole.scan;
  const onlyStruck = { ...whole.scan, dates: dates.filter(isStruck), rooms: rooms.filter(isStruck) };
  const old: ScannedClause = { ...whole, scan: onlyStruck, ageAt: () => 'old' };
  // A row that is struck out whole is still a booking of its own.
  if (statement.kind === 'row' && statement.references.length === 0)
    statement.references.push(...saidReferences(whole));
  statement.dates.push(...saidDates(old));
  statement.rooms.push(...saidRooms(old, readers.codesOf));
  if (dates.length + rooms.length + quantities.length > 0) {
    statement.intents.push({ type: 'amend_booking', weight: WEIGHT.leaning, evidence: whole.evidenceAt() });
  }
}

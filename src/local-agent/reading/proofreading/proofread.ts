// The reader looks for wording that it knows. Proofreading looks at what is left over: numbers, days, sums, codes and
// the small words of doubt are few in any language, so they show a misreading also in phrasing that is new.
import type { MailRequest } from '../../../booking/questions/facts.js';
import type { ParsingData } from '../../../booking/questions/question-data.js';
import type { LineScanner } from '../../../booking/wording/scan-line.js';
import { CANCELLATION_CHECKS } from './cancellations.js';
import { CHANGE_CHECKS } from './changes.js';
import { DAY_CHECKS } from './days.js';
import { GUEST_CHECKS } from './guests.js';
import { JOURNEY_CHECKS } from './journeys.js';
import { NIGHT_CHECKS } from './nights.js';
import { NUMBER_CHECKS } from './numbers.js';
import { OPEN_WORD_CHECKS } from './open-words.js';
import { REQUEST_CHECKS } from './other-requests.js';
import {
  asksAnyOf,
  asksOnlyFor,
  bookedRooms,
  type Check,
  partsToProofread,
  type Proof,
  type Sentence,
  sentencesOf,
  stayOf,
} from './proof.js';
import { PURPOSE_CHECKS } from './purpose.js';
import { ROOM_COUNT_CHECKS } from './room-counts.js';
import { LINE_CHECKS } from './room-lines.js';
import { ROOM_TYPE_CHECKS } from './room-types.js';
import { SUBJECT_CHECKS } from './subject.js';
import { SUM_CHECKS } from './sums.js';
import { WEEKDAY_CHECKS } from './weekdays.js';

const CHECKS: Check[] = [
  ...DAY_CHECKS,
  ...WEEKDAY_CHECKS,
  ...JOURNEY_CHECKS,
  ...ROOM_TYPE_CHECKS,
  ...ROOM_COUNT_CHECKS,
  ...GUEST_CHECKS,
  ...LINE_CHECKS,
  ...NIGHT_CHECKS,
  ...OPEN_WORD_CHECKS,
  ...NUMBER_CHECKS,
  ...CHANGE_CHECKS,
  ...CANCELLATION_CHECKS,
  ...SUM_CHECKS,
  ...PURPOSE_CHECKS,
  ...REQUEST_CHECKS,
  ...SUBJECT_CHECKS,
];

function appliesTo({ whenAll, whenAny }: Check, proof: Proof): boolean {
  return (!whenAll || asksOnlyFor(proof, ...whenAll)) && (!whenAny || asksAnyOf(proof, ...whenAny));
}

/** The same requests, with a doubt added if they would be confirmable and leave something unaccounted for. */
export function proofread(
  read: MailRequest[],
  { mail, today, hotel }: Omit<ParsingData, 'task'>,
  scan: LineScanner,
): MailRequest[] {
  const requests = read.filter(({ type }) => type !== 'inquiry' && type !== 'no_action');
  if (requests.length === 0 || requests.some(({ doubts }) => doubts.length > 0)) return read;
  const facts = requests.flatMap((request) => request.facts);
  const asked = read.filter(({ type }) => type === 'inquiry').flatMap((request) => request.facts);
  const isEnquiry = (sentence: Sentence): boolean =>
    sentence.facts.length === 0 &&
    asked.some(({ evidence }) => sentence.evidence.quote.includes(evidence.quote));
  const all = partsToProofread(mail.parts)
    .flatMap((part) => sentencesOf(part, facts, scan))
    .filter((each) => !isEnquiry(each));
  const proof: Proof = {
    today,
    roomTypes: hotel.room_types,
    requests,
    facts,
    stays: requests.flatMap((request) => stayOf(request) ?? []),
    booked: bookedRooms({ requests, roomTypes: hotel.room_types }),
    subject: all.filter(({ part }) => part.kind === 'subject'),
    sentences: all.filter(({ part }) => part.kind !== 'subject'),
  };
  for (const check of CHECKS.filter((each) => appliesTo(each, proof))) {
    const sentence = check.find(proof);
    if (!sentence) continue;
    const doubted =
      requests.find((each) => each.facts.some((fact) => sentence.facts.includes(fact))) ?? requests[0];
    const doubt = { field: null, kind: 'ambiguous' as const, note: check.note, evidence: sentence.evidence };
    return read.map((each) => (each === doubted ? { ...each, doubts: [doubt] } : each));
  }
  return read;
}

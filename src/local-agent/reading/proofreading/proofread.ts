// The reader looks for wording that it knows. Proofreading looks at what is left over: numbers, days, sums, codes and
// the small words of doubt are few in any language, so they show a misreading also in phrasing that is new.
import type { MailRequest } from '../../../booking/questions/facts.js';
import type { ParsingData } from '../../../booking/questions/question-data.js';
import type { LineScanner } from '../../../booking/wording/scan-line.js';
import type { Evidence } from '../../../mail/findings.js';
import { qualmIn } from '../gist/qualms.js';
import { CANCELLATION_CHECKS } from './cancellations.js';
import { CANCELLED_PART_CHECKS } from './cancelled-part.js';
import { CHANGE_SCOPE_CHECKS } from './change-scope.js';
import { CHANGED_AMOUNT_CHECKS } from './changed-amounts.js';
import { CHANGED_ROOM_CHECKS } from './changed-rooms.js';
import { CHANGED_STAY_CHECKS } from './changed-stay.js';
import { DAY_CHECKS } from './days.js';
import { DECOY_CHECKS } from './decoys.js';
import { ENCLOSURE_CHECKS } from './enclosures.js';
import { GUEST_CHECKS } from './guests.js';
import { HEAD_COUNT_CHECKS } from './head-counts.js';
import { JOURNEY_CHECKS } from './journeys.js';
import { NIGHT_CHECKS } from './nights.js';
import { NUMBER_CHECKS } from './numbers.js';
import { OPEN_WORD_CHECKS } from './open-words.js';
import { REQUEST_CHECKS } from './other-requests.js';
import {
  asksAnyOf,
  asksOnlyFor,
  type Check,
  partsToProofread,
  type Proof,
  readingOf,
  type Sentence,
  sentencesOf,
} from './proof.js';
import { PURPOSE_CHECKS } from './purpose.js';
import { RESTATEMENT_CHECKS } from './restatements.js';
import { ROOM_COUNT_CHECKS } from './room-counts.js';
import { LINE_CHECKS } from './room-lines.js';
import { ROOM_TYPE_CHECKS } from './room-types.js';
import { sharesOf } from './shares.js';
import { SUBJECT_CHECKS } from './subject.js';
import { SUM_CHECKS } from './sums.js';
import { TABLE_TOTAL_CHECKS } from './table-totals.js';
import { isUnexplained } from './unexplained.js';
import { WEEKDAY_CHECKS } from './weekdays.js';

const CHECKS: Check[] = [
  ...DAY_CHECKS,
  ...DECOY_CHECKS,
  ...WEEKDAY_CHECKS,
  ...JOURNEY_CHECKS,
  ...ROOM_TYPE_CHECKS,
  ...ROOM_COUNT_CHECKS,
  ...GUEST_CHECKS,
  ...HEAD_COUNT_CHECKS,
  ...LINE_CHECKS,
  ...NIGHT_CHECKS,
  ...OPEN_WORD_CHECKS,
  ...NUMBER_CHECKS,
  ...CHANGED_STAY_CHECKS,
  ...CHANGED_ROOM_CHECKS,
  ...CHANGED_AMOUNT_CHECKS,
  ...CHANGE_SCOPE_CHECKS,
  ...CANCELLATION_CHECKS,
  ...CANCELLED_PART_CHECKS,
  ...SUM_CHECKS,
  ...TABLE_TOTAL_CHECKS,
  ...PURPOSE_CHECKS,
  ...REQUEST_CHECKS,
  ...RESTATEMENT_CHECKS,
  ...SUBJECT_CHECKS,
  ...ENCLOSURE_CHECKS,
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
  const reading = readingOf(requests, hotel.room_types);
  const asked = read.filter(({ type }) => type === 'inquiry').flatMap((request) => request.facts);
  const isEnquiry = (sentence: Sentence): boolean =>
    sentence.facts.length === 0 &&
    asked.some(({ evidence }) => sentence.evidence.quote.includes(evidence.quote));
  const parts = partsToProofread(mail.parts);
  const all = parts
    .flatMap((part) => sentencesOf(part, reading.facts, scan))
    .filter((each) => !isEnquiry(each));
  const proof: Proof = {
    today,
    roomTypes: hotel.room_types,
    parts: mail.parts,
    scan,
    ...reading,
    subject: all.filter(({ part }) => part.kind === 'subject'),
    sentences: all.filter(({ part }) => part.kind !== 'subject'),
  };
  for (const share of [proof, ...sharesOf(proof)]) {
    for (const check of CHECKS.filter(
      (each) => appliesTo(each, share) && (share === proof || !appliesTo(each, proof)),
    )) {
      const sentence = check.find(share);
      if (!sentence) continue;
      const doubted =
        share.requests.find((each) => each.facts.some((fact) => sentence.facts.includes(fact))) ??
        share.requests[0];
      return withDoubt(read, doubted, check.note, sentence.evidence);
    }
  }
  for (const request of new Map(requests.map((each) => [each.type, each])).values()) {
    const qualm = qualmIn(parts, request.type, isUnexplained(request.type, proof));
    if (qualm) return withDoubt(read, request, 'This wording may leave the request open.', qualm);
  }
  return read;
}

function withDoubt(
  read: MailRequest[],
  doubted: MailRequest | undefined,
  note: string,
  evidence: Evidence,
): MailRequest[] {
  return read.map((each) =>
    each === doubted ? { ...each, doubts: [{ field: null, kind: 'ambiguous', note, evidence }] } : each,
  );
}

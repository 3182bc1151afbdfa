import type { Fact, FactField, MailRequest, RecoveryAnswer } from '../questions/facts.js';
import type { RecoveryData } from '../questions/question-data.js';

type Missing = RecoveryData['missing'];

/** The required fields that each request lacks. One that the mail leaves in doubt is for a person, not for a second guess. */
export function missingFields(requests: MailRequest[]): Missing {
  return requests
    .map((request, index) => {
      const disputed = request.doubts.filter(({ kind }) => kind !== 'missing').map(({ field }) => field);
      return { request: index, fields: lacking(request).filter((field) => !disputed.includes(field)) };
    })
    .filter(({ fields }) => fields.length > 0);
}

/** Adds the recovered facts that were asked for and fill a gap. Nothing already known is replaced. */
export function withRecovered(
  requests: MailRequest[],
  missing: Missing,
  answer: RecoveryAnswer,
): MailRequest[] {
  const asked = new Map(missing.map(({ request, fields }) => [request, fields]));
  const merged = requests.map((request) => ({ ...request, facts: [...request.facts] }));
  const filled = new Set(requests.flatMap(({ facts }, index) => facts.map((fact) => slotOf(index, fact))));
  for (const { request, ...fact } of answer.facts) {
    if (!asked.get(request)?.includes(fact.field) || filled.has(slotOf(request, fact))) continue;
    filled.add(slotOf(request, fact));
    merged[request]?.facts.push(fact);
  }
  return merged;
}

/** Drops each "missing" doubt whose field is now there. */
export function withoutAnsweredDoubts(request: MailRequest, asked: FactField[]): MailRequest {
  const stillMissing = lacking(request);
  const answered = asked.filter((field) => !stillMissing.includes(field));
  const doubts = request.doubts.filter(
    ({ kind, field }) => kind !== 'missing' || !field || !answered.includes(field),
  );
  return { ...request, doubts };
}

function slotOf(request: number, { field, room_line }: Fact): string {
  return `${request}:${field}:${field.startsWith('room_') ? (room_line ?? 1) : ''}`;
}

function lacking({ type, facts }: MailRequest): FactField[] {
  if (type !== 'new_booking') return [];
  const linesWith = (field: FactField): Set<number> =>
    new Set(facts.filter((fact) => fact.field === field).map((fact) => fact.room_line ?? 1));
  const has = (field: FactField): boolean => linesWith(field).size > 0;
  const [types, counts] = [linesWith('room_type'), linesWith('room_count')];
  const covers = (lines: Set<number>): boolean =>
    lines.size > 0 && [...types, ...counts].every((line) => lines.has(line));
  const gaps: [lacks: boolean, fields: FactField[]][] = [
    [!has('arrival_date'), ['arrival_date']],
    [!has('departure_date') && !has('nights'), ['departure_date', 'nights']],
    [!covers(types), ['room_type']],
    [!covers(counts), ['room_count']],
  ];
  return gaps.flatMap(([lacks, fields]) => (lacks ? fields : []));
}

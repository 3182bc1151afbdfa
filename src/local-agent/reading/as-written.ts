// The reader works on a mail without its print and small print. Evidence must quote the mail itself.
import type { MailRequest } from '../../booking/questions/facts.js';
import { asWritten } from '../../booking/wording/forms/filled-in.js';
import type { Evidence } from '../../mail/findings.js';
import type { MaterialPart } from '../../mail/material.js';

/** `read` and `written` are the same parts in the same order. */
export function quotingTheMail(
  requests: MailRequest[],
  read: MaterialPart[],
  written: MaterialPart[],
): MailRequest[] {
  const changed = new Map(read.flatMap((part, index) => (part === written[index] ? [] : [[part.id, index]])));
  if (changed.size === 0) return requests;
  const restored = (evidence: Evidence): Evidence => {
    const index = changed.get(evidence.part) ?? -1;
    const [from, to] = [read[index], written[index]];
    return from && to ? asWritten(evidence, from, to) : evidence;
  };
  return requests.map(({ type, evidence, facts, doubts }) => ({
    type,
    evidence: evidence && restored(evidence),
    facts: facts.map((fact) => ({ ...fact, evidence: restored(fact.evidence) })),
    doubts: doubts.map((doubt) => ({ ...doubt, evidence: doubt.evidence && restored(doubt.evidence) })),
  }));
}

import { bodyParts } from './body/body-parts.js';
import type { Body } from './body/read-body.js';
import type { Envelope } from './decoding/decoded-mail.js';
import { MaterialBudget } from './material-budget.js';
import type { Material, MaterialPart, UnreadMaterial } from './material.js';
import type { Attachments } from './read-attachments.js';

/** History comes last, so it is the first to go when the material is too long. */
export function assembleMaterial(
  mail: Pick<Envelope, 'subject' | 'from' | 'automatic'> & { unread: UnreadMaterial[] },
  body: Body,
  attachments: Attachments,
): { material: Material; leftOut: UnreadMaterial[] } {
  const subject: MaterialPart = { id: 'subject', kind: 'subject', filename: null, text: mail.subject ?? '' };
  const all = [subject, ...bodyParts(body), ...attachments.parts];
  const ordered = all.toSorted((a, b) => Number(a.kind === 'quoted') - Number(b.kind === 'quoted'));
  const budget = new MaterialBudget();
  const parts = ordered.flatMap((part) => budget.fit(part));
  const unread = [...mail.unread, ...body.unread, ...attachments.unread, ...budget.leftOut];
  return { material: { from: mail.from, automatic: mail.automatic, parts, unread }, leftOut: budget.leftOut };
}

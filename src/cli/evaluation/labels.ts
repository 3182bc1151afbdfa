import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { ACTION_TYPES } from '../../booking/questions/facts.js';
import { SetupError } from '../../platform/errors/errors.js';
import { tryParseJson } from '../../platform/json.js';
import { fileProblem } from '../files/file-problem.js';
import { LABELS_FILE } from '../files/find-files.js';

// Strict, because a misspelt field would silently go unscored.
const expectedAction = z.strictObject({
  type: z.enum(ACTION_TYPES),
  reference: z.string().nullable().optional(),
  arrival_date: z.iso.date().nullable().optional(),
  departure_date: z.iso.date().nullable().optional(),
  rooms: z.array(z.strictObject({ room_type: z.string(), count: z.number().int() })).optional(),
});

const label = z
  .strictObject({
    file: z.string().min(1),
    tags: z.array(z.string()).default([]),
    status: z.enum(['awaiting_confirmation', 'needs_review', 'no_action']),
    actions: z.array(expectedAction).optional(),
  })
  .refine(({ status, actions }) => status !== 'awaiting_confirmation' || actions?.length, {
    message: 'a mail that awaits confirmation needs its actions',
  });

const labelsFile = z.strictObject({ description: z.string().optional(), mails: z.array(label).min(1) });

export type ExpectedAction = z.infer<typeof expectedAction>;
export type Label = z.infer<typeof label>;

export async function readLabels(folder: string): Promise<Label[]> {
  const path = join(folder, LABELS_FILE);
  const text = await readFile(path, 'utf8').catch((error: unknown) => {
    throw fileProblem('read', path, error);
  });
  const json = tryParseJson(text.replace(/^\uFEFF/, ''));
  const parsed = labelsFile.safeParse(json);
  if (parsed.success) return parsed.data.mails;
  const faults = parsed.error.issues.slice(0, 3).map((issue) => `${issue.path.join('.')}: ${issue.message}`);
  const reason = json === undefined ? 'it is not JSON' : faults.join('; ');
  throw new SetupError(`${path} cannot be used: ${reason}. docs/evaluation.md gives its format.`);
}

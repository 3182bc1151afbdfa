import { mkdir, readFile } from 'node:fs/promises';
import { join, parse } from 'node:path';
import { SetupError } from '../../platform/errors/errors.js';
import type { DiagnosisDto } from '../../replay/replay.dto.js';
import { fileProblem } from '../files/file-problem.js';
import { findFiles, LABELS_FILE, LOG_SUFFIX } from '../files/find-files.js';
import { readMail } from '../files/read-mail.js';
import { numberedNames, saveFile } from '../files/save-file.js';
import { counted, printJson, printLines, printTable } from '../terminal/output.js';
import { endBatch, type Failure, runBatch } from './batch.js';
import { type DecidedAction, describeActions, describeDiagnosis } from './decision.js';
import type { ReplayOptions } from './options.js';
import { ReplayApi } from './replay-api.js';

interface Outcome {
  file: string;
  replay_id: string | null;
  status: string | null;
  diagnosis: DiagnosisDto | null;
  actions: DecidedAction[];
  log_file: string | null;
  error: Failure | null;
}

/** Leaves room for a number and a suffix within the 255 bytes of a file name, at four bytes a character. */
const LONGEST_STEM = 56;

export async function replayFiles(paths: string[], options: ReplayOptions & { out?: string }): Promise<void> {
  const api = new ReplayApi(options);
  const { out } = options;
  const files = await findFiles(paths, (name) => name !== LABELS_FILE && !name.endsWith(LOG_SUFFIX));
  if (files.length === 0) throw new SetupError(`No mail in ${paths.join(', ')}. Name .eml or .msg files.`);
  if (out) {
    await mkdir(out, { recursive: true }).catch((error: unknown) => {
      throw fileProblem('write', out, error);
    });
  }

  const batch = await runBatch('Replaying', files.map(notYetRun), async (outcome, report) => {
    const mail = await readMail(outcome.file);
    const id = (outcome.replay_id = await api.upload(outcome.file, mail));
    ({ status: outcome.status, diagnosis: outcome.diagnosis } = await api.follow(id, report));
    outcome.actions = await api.actions(id);
    if (out) outcome.log_file = await saveWithMail(out, outcome.file, mail, api.log(id));
  });

  if (options.json) printJson({ replays: batch.results, stopped: batch.stopped });
  else printOutcomes(batch.results, out);
  endBatch(
    batch,
    batch.results.some(
      ({ error, status }) => error !== null || status === 'failed' || status === 'cancelled',
    ),
  );
}

function notYetRun(file: string): Outcome {
  return { file, replay_id: null, status: null, diagnosis: null, actions: [], log_file: null, error: null };
}

/** The mail lies beside its log, so that the folder is a baseline for `regress`. */
async function saveWithMail(
  folder: string,
  file: string,
  mail: Buffer,
  log: AsyncIterable<Buffer>,
): Promise<string> {
  const { name, ext } = parse(file);
  const stem = Buffer.byteLength(name) > 4 * LONGEST_STEM ? [...name].slice(0, LONGEST_STEM).join('') : name;
  const logFile = await saveFile(folder, numberedNames(stem, LOG_SUFFIX), log);
  for (const candidate of numberedNames(stem, ext)) {
    const existing = await readFile(join(folder, candidate)).catch(() => undefined);
    if (!existing) await saveFile(folder, numberedNames(stem, ext), [mail]);
    if (!existing || existing.equals(mail)) break;
  }
  return logFile;
}

function printOutcomes(outcomes: Outcome[], out: string | undefined): void {
  printTable(
    ['FILE', 'STATUS', 'REPLAY', 'RESULT'],
    outcomes.map(({ file, status, replay_id, error, diagnosis, actions }) => [
      file,
      status ?? 'error',
      replay_id ?? '-',
      error?.message ?? (diagnosis ? describeDiagnosis(diagnosis) : describeActions(actions)),
    ]),
  );
  if (out)
    printLines('', `${counted(outcomes.filter((one) => one.log_file).length, 'log')} saved in ${out}.`);
}

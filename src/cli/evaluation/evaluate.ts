import { join } from 'node:path';
import type { DiagnosisDto } from '../../replay/replay.dto.js';
import { readMail } from '../files/read-mail.js';
import { endBatch, type Failure, runBatch } from '../replays/batch.js';
import { describeActions, describeDiagnosis } from '../replays/decision.js';
import type { ReplayOptions } from '../replays/options.js';
import { ReplayApi } from '../replays/replay-api.js';
import { counted, printJson, printLines, printTable } from '../terminal/output.js';
import { type Label, readLabels } from './labels.js';
import { type Answer, score, type Score, tally, type Tally } from './score.js';

export interface EvalOptions extends ReplayOptions {
  /** Percent. */
  min: number;
  summary?: boolean;
}

interface ScoredMail extends Score {
  label: Label;
  replay_id: string | null;
  answer: Answer | null;
  diagnosis: DiagnosisDto | null;
  error: Failure | null;
}

export async function evaluate(folder: string, options: EvalOptions): Promise<void> {
  const api = new ReplayApi(options);
  const labels = await readLabels(folder);
  const batch = await runBatch('Scoring', labels.map(unscored), async (mail, report) => {
    const file = join(folder, mail.label.file);
    const id = (mail.replay_id = await api.upload(file, await readMail(file)));
    const { status, diagnosis } = await api.follow(id, report);
    const answer = { status, actions: await api.actions(id) };
    Object.assign(mail, { answer, diagnosis }, score(mail.label, answer));
  });

  const mails = batch.results;
  const total = tally(mails);
  const tags = [...new Set(mails.flatMap(({ label }) => label.tags))]
    .sort()
    .map((tag) => ({ tag, ...tally(mails.filter(({ label }) => label.tags.includes(tag))) }));
  const passed =
    !batch.stopped && total.wrong_bookings === 0 && total.fully_right * 100 >= options.min * total.mails;
  const details = options.summary ? [] : mails;

  if (options.json) {
    printJson({ passed, ...total, tags, results: details, stopped: batch.stopped });
  } else {
    details.filter((mail) => !mail.fully_right).forEach(printMiss);
    printTable(
      ['TAG', 'FULLY RIGHT', 'WRONG BOOKINGS'],
      [...tags, { tag: 'all', ...total }].map((row) => [row.tag, shareOf(row), String(row.wrong_bookings)]),
    );
    printLines(
      '',
      `${passed ? 'Passed' : 'Not passed'}: ${shareOf(total)} fully right, ${counted(total.wrong_bookings, 'wrong booking')} ` +
        `in awaiting_confirmation. The bar is ${options.min}% and none.`,
    );
  }
  endBatch(batch, !passed);
}

function unscored(label: Label): ScoredMail {
  return {
    label,
    fully_right: false,
    wrong_booking: false,
    replay_id: null,
    answer: null,
    diagnosis: null,
    error: null,
  };
}

function shareOf({ fully_right, mails }: Tally): string {
  return `${fully_right}/${mails} (${((100 * fully_right) / mails).toFixed(1)}%)`;
}

function printMiss({ label, replay_id, wrong_booking, answer, diagnosis, error }: ScoredMail): void {
  printLines(
    `${wrong_booking ? 'WRONG BOOKING' : 'Miss'}  ${label.file}  ${replay_id ?? ''}`,
    `  expected  ${label.status}${label.actions ? `: ${describeActions(label.actions)}` : ''}`,
    `  got       ${answer ? `${answer.status}: ${describeActions(answer.actions)}` : error?.message}`,
    ...(diagnosis ? [`  because   ${describeDiagnosis(diagnosis)}`] : []),
    '',
  );
}

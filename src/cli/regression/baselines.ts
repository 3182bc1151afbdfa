import { openAsBlob } from 'node:fs';
import { CodedError } from '../../platform/errors/errors.js';
import { sha256Hex } from '../../platform/hashing.js';
import type { RerunRequestDto } from '../../replay/replay.dto.js';
import { findFiles, isLogName, LABELS_FILE } from '../files/find-files.js';
import { readMail } from '../files/read-mail.js';
import { bytesOfFile } from '../logs/read-log.js';
import type { ReplayApi } from '../replays/replay-api.js';
import { type RunSummary, summariseLog } from './run-summary.js';

/** An earlier run to hold a new one against. */
export interface Baseline {
  name: string;
  start(api: ReplayApi, request: RerunRequestDto): Promise<{ before: RunSummary; replayId: string }>;
}

export function baselineOnServer(id: string): Baseline {
  return {
    name: id,
    start: async (api, request) => ({
      before: await summariseLog(api.log(id)),
      replayId: await api.rerun(id, request),
    }),
  };
}

/**
 * Each log finds its mail by hash, so file names do not matter. They run in the order in which they first ran,
 * which keeps threads whole. A file that is not half of a pair becomes a baseline that fails, never a silent gap.
 */
export async function baselinesInFiles(paths: string[]): Promise<Baseline[]> {
  const logs: { file: string; before: RunSummary }[] = [];
  const mails = new Map<string | undefined, string>();
  const unusable: Baseline[] = [];
  for (const file of await findFiles(paths, (name) => name !== LABELS_FILE)) {
    try {
      if (isLogName(file)) logs.push({ file, before: await summariseLog(bytesOfFile(file)) });
      else mails.set(sha256Hex(await readMail(file)), file);
    } catch (error) {
      if (!(error instanceof CodedError)) throw error;
      unusable.push(failing(file, error));
    }
  }
  const logged = new Set(logs.map(({ before }) => before.mailSha256));
  const noLog = new CodedError('log_missing', 'This mail has no log. Make one with "agentbus replay --out".');
  return [
    ...logs
      .sort((a, b) => a.before.startedAt.localeCompare(b.before.startedAt))
      .map(({ file, before }) => pairOf(file, mails.get(before.mailSha256), before)),
    ...[...mails].filter(([sha256]) => !logged.has(sha256)).map(([, file]) => failing(file, noLog)),
    ...unusable,
  ];
}

function pairOf(logFile: string, mailFile: string | undefined, before: RunSummary): Baseline {
  if (!mailFile) {
    const advice = 'Put the mail beside it, byte for byte; git may have changed its line ends.';
    return failing(
      logFile,
      new CodedError('mail_missing', `No mail has the hash that this log names. ${advice}`),
    );
  }
  return {
    name: logFile,
    async start(api, { agents }) {
      const log = agents === 'recorded' ? await openAsBlob(logFile) : undefined;
      return { before, replayId: await api.upload(mailFile, await readMail(mailFile), log) };
    },
  };
}

function failing(name: string, error: CodedError): Baseline {
  return { name, start: () => Promise.reject(error) };
}

import { CodedError, SetupError } from '../../platform/errors/errors.js';
import { EXIT_FOUND, EXIT_UNABLE } from '../exit-codes.js';
import { findFiles, isLogName } from '../files/find-files.js';
import type { Failure } from '../replays/batch.js';
import type { Place } from '../replays/decision.js';
import type { ServerOptions } from '../server/connection.js';
import { counted, printJson, printLines } from '../terminal/output.js';
import { withProgress } from '../terminal/progress.js';
import { LogFault } from './log-fault.js';
import { keysFromFiles, keysFromServer, type PublicKeys } from './public-keys.js';
import { bytesOfFile } from './read-log.js';
import { type VerifiedLog, verifyLog } from './verify-log.js';

export interface VerifyOptions extends ServerOptions {
  publicKey?: string[];
  json?: boolean;
}

type Verdict = { file: string } & (
  ({ verified: true } & VerifiedLog) | { verified: false; fault: Failure & Place }
);

export async function verifyFiles(paths: string[], options: VerifyOptions): Promise<void> {
  let keys = options.publicKey && (await keysFromFiles(options.publicKey));
  const getKeys = async (): Promise<PublicKeys> => (keys ??= await keysFromServer(options));
  const files = await findFiles(paths, isLogName);
  if (files.length === 0)
    throw new SetupError(`No log in ${paths.join(', ')}. Save some with "agentbus replay --out".`);

  const verdicts: Verdict[] = [];
  for (const file of files) {
    const verdict = await verifyFile(file, getKeys);
    verdicts.push(verdict);
    if (!options.json) printLines(describe(verdict));
  }
  const faults = verdicts.flatMap((verdict) => (verdict.verified ? [] : [verdict.fault]));
  if (options.json) printJson({ verified: faults.length === 0, logs: verdicts });
  if (faults.length > 0)
    process.exitCode = faults.every(({ code }) => code === 'cannot_read') ? EXIT_UNABLE : EXIT_FOUND;
}

async function verifyFile(file: string, getKeys: () => Promise<PublicKeys>): Promise<Verdict> {
  try {
    const log = await withProgress('Verifying', (report) => verifyLog(bytesOfFile(file, report), getKeys));
    return { file, verified: true, ...log };
  } catch (error) {
    if (!(error instanceof CodedError)) throw error;
    const place = error instanceof LogFault ? error.place : {};
    return { file, verified: false, fault: { code: error.code, message: error.message, ...place } };
  }
}

function describe(verdict: Verdict): string {
  if (!verdict.verified) return `FAILED  ${verdict.file}: ${verdict.fault.message}`;
  const { file, replay_id, status, complete, records, attempts, key_id } = verdict;
  return (
    `OK  ${file}: replay ${replay_id}, ${status}${complete ? '' : ' (read before the run had ended)'}, ` +
    `${counted(records, 'record')} in ${counted(attempts, 'attempt')}, signed by key ${key_id}`
  );
}

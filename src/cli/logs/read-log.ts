import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { isRecord } from '../../platform/json.js';
import { STAGE_NAMES, type StageName } from '../../processing/stage-names.js';
import { LOG_CONTRACT } from '../../replay/log/log-signature.js';
import { fileProblem } from '../files/file-problem.js';
import { JournalWalk } from './journal-walk.js';
import { BrokenJson, JsonReader } from './json-reader.js';
import { LogFault } from './log-fault.js';

type Fields = Record<string, unknown>;

export interface ReadEntry {
  stage: StageName;
  fields: Fields;
  journal: JournalWalk;
}

/** A log without its records, which are checked as they pass. Nothing in it is trusted yet. */
export interface ReadLog {
  head: Fields;
  entries: ReadEntry[];
}

const BYTE_ORDER_MARK = Buffer.from('\uFEFF');
const FETCH_AGAIN = 'Fetch it again with "agentbus log ID --out FILE".';

export async function* bytesOfFile(
  path: string,
  report?: (done: number, total: number) => void,
): AsyncIterable<Buffer> {
  try {
    const { size } = await stat(path);
    const file = createReadStream(path, { highWaterMark: 256 * 1024 });
    for await (const chunk of file as AsyncIterable<Buffer>) {
      report?.(file.bytesRead, size);
      yield chunk;
    }
  } catch (error) {
    throw fileProblem('read', path, error);
  }
}

export async function readLog(bytes: AsyncIterable<Buffer>): Promise<ReadLog> {
  const source = withoutByteOrderMark(bytes);
  const json = new JsonReader(source);
  const log: ReadLog = { head: Object.create(null) as Fields, entries: [] };
  try {
    for await (const key of json.keys()) {
      if (key === 'entries') await readEntries(json, log.entries);
      else log.head[key] = await json.value();
    }
    await json.end();
  } catch (error) {
    if (!(error instanceof BrokenJson)) throw error;
    throw log.head.contract === LOG_CONTRACT ? brokenAt(error, log.entries.at(-1)?.stage) : foreign(log.head);
  } finally {
    await source.return();
  }
  if (log.head.contract !== LOG_CONTRACT) throw foreign(log.head);
  if (log.entries.length !== STAGE_NAMES.length) throw wrongEntries();
  return log;
}

async function readEntries(json: JsonReader, entries: ReadEntry[]): Promise<void> {
  for await (const index of json.indexes()) {
    const stage = STAGE_NAMES[index];
    if (!stage) throw wrongEntries();
    const entry: ReadEntry = {
      stage,
      fields: Object.create(null) as Fields,
      journal: new JournalWalk(stage),
    };
    entries.push(entry);
    for await (const key of json.keys()) {
      if (key === 'provider_response_journal') await readJournal(json, entry.journal);
      else entry.fields[key] = await json.value();
    }
    if (entry.fields.stage !== stage) throw wrongEntries(stage);
  }
}

async function readJournal(json: JsonReader, journal: JournalWalk): Promise<void> {
  try {
    const records = json.indexes()[Symbol.asyncIterator]();
    while (!(await records.next()).done) journal.add(await json.value());
  } catch (error) {
    if (!(error instanceof BrokenJson)) throw error;
    throw new LogFault(...brokenReason(error), journal.next);
  }
}

function brokenAt(error: BrokenJson, stage?: StageName): LogFault {
  return new LogFault(...brokenReason(error), { stage });
}

function brokenReason({ cutShort, line }: BrokenJson): ['log_cut_short' | 'broken_json', string] {
  return cutShort
    ? ['log_cut_short', `The file is cut short at line ${line}. ${FETCH_AGAIN}`]
    : ['broken_json', `The JSON is broken at line ${line}. ${FETCH_AGAIN}`];
}

function wrongEntries(stage?: StageName): LogFault {
  return new LogFault('not_a_log', 'The file does not hold the fifteen stages of a lifecycle log in order.', {
    stage,
  });
}

function foreign(head: Fields): LogFault {
  const reason = isRecord(head.error)
    ? "it is a server's error answer"
    : `it is not JSON in UTF-8 with the contract ${LOG_CONTRACT}`;
  return new LogFault('not_a_log', `The file is not a lifecycle log: ${reason}. ${FETCH_AGAIN}`);
}

/** Some editors add one. The records can still be checked; the signature then fails, as it must. */
async function* withoutByteOrderMark(bytes: AsyncIterable<Buffer>): AsyncGenerator<Buffer, void> {
  let first = true;
  for await (const chunk of bytes) {
    yield first && chunk.subarray(0, 3).equals(BYTE_ORDER_MARK) ? chunk.subarray(3) : chunk;
    first = false;
  }
}

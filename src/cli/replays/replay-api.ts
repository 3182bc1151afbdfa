import { basename } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { BookingAnswer } from '../../booking/questions/actions.js';
import { ApiError, CodedError, SetupError } from '../../platform/errors/errors.js';
import type { ComparisonDto } from '../../replay/compare/comparison.dto.js';
import type {
  AcceptedReplayDto,
  ReplayDto,
  ReplaySummaryDto,
  RerunRequestDto,
} from '../../replay/replay.dto.js';
import { type Call, ServerClient } from '../server/server-client.js';
import { type DecidedAction, decidedActions } from './decision.js';
import type { ReplayOptions } from './options.js';

const REPLAYS = '/api/system/debug/agentbus-eml-replays';
const PAGE_SIZE = 1000;

const ADVICE: Record<string, string> = {
  not_found: 'Check the id, and that this account and hotel uploaded it',
  replay_expired: 'Replay the mail again, or use the log that you saved',
  replay_not_finished: 'Wait until it has ended',
};

/** The replay routes, as commands use them. */
export class ReplayApi {
  private readonly server: ServerClient;

  constructor(private readonly options: ReplayOptions) {
    this.server = new ServerClient(options);
  }

  /** With its exported log, the mail is re-run recorded. Returns the new replay's id. */
  upload(file: string, mail: Buffer, log?: Blob): Promise<string> {
    const form = new FormData();
    form.set('file', new Blob([new Uint8Array(mail)]), basename(file));
    if (log) form.set('log', log);
    return this.start(log ? '/recorded' : '', { form });
  }

  rerun(id: string, request: RerunRequestDto): Promise<string> {
    return this.start(`/${id}/reruns`, { json: request });
  }

  /** Waits for the run's end, and reports the share of its stages that have ended. */
  async follow(id: string, report?: (share: number) => void): Promise<ReplayDto> {
    const deadline = Date.now() + this.options.timeout * 1000;
    for (let pause = 20; ; pause = Math.min(pause * 1.3, 1000)) {
      const replay = await this.data<ReplayDto>(`/${id}`);
      if (replay.complete) return replay;
      if (Date.now() > deadline) throw this.timedOut(replay);
      report?.(replay.stages.filter((stage) => stage.finished_at).length / replay.stages.length);
      await sleep(pause);
    }
  }

  async actions(id: string): Promise<DecidedAction[]> {
    const entry = await this.data<{ output: BookingAnswer | null }>(
      `/${id}/stages/booking_agent?journal=false`,
    );
    return decidedActions(entry.output?.actions ?? []);
  }

  async *log(id: string, report?: (bytes: number, total: number) => void): AsyncIterable<Buffer> {
    const response = await this.server.stream(`${REPLAYS}/${id}/lifecycle-log`).catch(advise);
    let received = 0;
    try {
      for await (const chunk of response as AsyncIterable<Buffer>) {
        received += chunk.length;
        report?.(received, Number(response.headers['content-length']));
        yield chunk;
      }
    } catch {
      throw new CodedError(
        'download_cut_short',
        `The log of ${id} was cut short on its way here. Try again.`,
      );
    }
  }

  compare(id: string, otherId: string): Promise<ComparisonDto> {
    return this.data(`/${id}/compare/${otherId}`);
  }

  /** The newest uploads that ran to an end by themselves, oldest first. */
  async latest(count: number): Promise<string[]> {
    const ids: string[] = [];
    for (let offset = 0; ids.length < count; offset += PAGE_SIZE) {
      const page = await this.data<ReplaySummaryDto[]>(`?limit=${PAGE_SIZE}&offset=${offset}`);
      const uploads = page.filter(
        ({ complete, rerun, status }) => complete && !rerun && status !== 'cancelled',
      );
      ids.push(...uploads.map((replay) => replay.replay_id));
      if (page.length < PAGE_SIZE) break;
    }
    return ids.slice(0, count).reverse();
  }

  private async start(path: string, call: Call): Promise<string> {
    return (await this.data<AcceptedReplayDto>(path, call)).replay_id;
  }

  private data<T>(path: string, call?: Call): Promise<T> {
    return this.server.data<T>(REPLAYS + path, call).catch(advise);
  }

  private timedOut({ replay_id, status }: ReplayDto): Error {
    const fact = `Replay ${replay_id} is still ${status} after ${this.options.timeout} s.`;
    return status === 'queued'
      ? new SetupError(`${fact} Start a worker with "agentbus worker", or raise --timeout.`)
      : new CodedError('timeout', `${fact} Raise --timeout, or fetch it later with "agentbus log".`);
  }
}

function advise(error: unknown): never {
  if (!(error instanceof ApiError)) throw error;
  if (error.code === 'not_found' && !/^replay/i.test(error.message)) {
    throw new SetupError(
      'The server has no replay routes. Check --url, and that ENABLE_EML_REPLAY is true there.',
    );
  }
  const advice = ADVICE[error.code];
  throw new CodedError(error.code, advice ? `${error.message}. ${advice}.` : `${error.message}.`);
}

import { PassThrough } from 'node:stream';
import type { FastifyReply } from 'fastify';
import { ApiError } from '../../platform/errors/errors.js';
import type { FloorPlace } from '../floors/floor-rows.js';
import type { TurnDto } from './turn-result.dto.js';
import type { TurnProgress } from './turn-runner.js';

/** Proxies close a connection that stays silent, and a provider may think for long. */
const KEEP_ALIVE_MS = 15_000;

/** A turn as server-sent events. From here on the status is 200, so a failure is an `error` event. */
export class TurnStream implements TurnProgress {
  private readonly events = new PassThrough();
  private floorId?: string;

  constructor(private readonly reply: FastifyReply) {}

  async serve(run: () => Promise<TurnDto>): Promise<void> {
    const headers = { 'content-type': 'text/event-stream; charset=utf-8', 'x-accel-buffering': 'no' };
    void this.reply.status(200).headers(headers).send(this.events);
    const keepAlive = setInterval(() => this.write(': waiting\n\n'), KEEP_ALIVE_MS);
    try {
      this.done(await run());
    } catch (error) {
      this.failed(error);
    } finally {
      clearInterval(keepAlive);
      this.events.end();
    }
  }

  started(floor: Pick<FloorPlace, 'id' | 'floor_no' | 'branch_id'>): void {
    this.floorId = floor.id;
    this.send('start', { floor_id: floor.id, floor_no: floor.floor_no, branch_id: floor.branch_id });
    this.send('run', { floor_id: floor.id, status: 'running', phase: 'generating' });
  }

  text(chunk: string): void {
    this.send('chunk', { chunk });
  }

  committing(): void {
    this.send('run', { floor_id: this.floorId, status: 'running', phase: 'committing' });
  }

  private done(turn: TurnDto): void {
    // A repeated Idempotency-Key runs nothing, but its client expects the same events.
    if (!this.floorId) {
      this.started({ ...turn, id: turn.floor_id });
      this.text(turn.generated_text);
    }
    this.send('done', turn);
  }

  private failed(thrown: unknown): void {
    const { status, code, message, cause } =
      thrown instanceof ApiError
        ? thrown
        : new ApiError(500, 'internal_error', 'Something went wrong on the server');
    if (status >= 500) this.reply.log.error({ err: cause ?? thrown, code }, 'turn failed');
    this.send('error', { code, message });
  }

  private send(event: string, data: object): void {
    this.write(`event: ${event}\ndata: ${JSON.stringify(data)}\n\n`);
  }

  private write(text: string): void {
    if (this.events.writable) this.events.write(text);
  }
}

import { randomUUID } from 'node:crypto';
import type { ServerResponse } from 'node:http';
import type { LocalAgentFault } from '../../platform/config/settings/agents.js';
import { ApiError, notFound } from '../../platform/errors/errors.js';
import { sha256Hex } from '../../platform/hashing.js';
import { performRun, type AgentRun } from './agent-run.js';
import { RecentItems } from './recent-items.js';

export interface AgentCall {
  method: string;
  url: URL;
  body: Record<string, unknown>;
  lastEventId: number;
}

const MEMORY_MS = 10 * 60_000;
const MEMORY_BYTES = 16 * 1024 * 1024;
const BYTES_OF_AN_ENTRY = 400;

const ROUTE = /^(?:\/([^/]+)\/(?:(messages\/stream)|runs\/([^/]+)(?:\/(events|cancel))?))?\/?$/;

const REFUSALS: Partial<Record<LocalAgentFault, () => ApiError>> = {
  unauthorized: () => new ApiError(401, 'invalid_key', 'The local agent was told to refuse the key.'),
  server_error: () => new ApiError(500, 'internal', 'The local agent was told to break.'),
  rate_limited: () =>
    new ApiError(429, 'rate_limited', 'The local agent was told to be busy.', undefined, {
      'retry-after': '1',
    }),
};

export function sendJson(response: ServerResponse, status: number, body: object): void {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
}

function textField(body: AgentCall['body'], name: string): string {
  const value = body[name];
  if (typeof value === 'string' && value !== '') return value;
  throw new ApiError(400, 'validation_error', `${name} must be a string that is not empty`);
}

/** With no key, a call can be told from no other, so each is new. */
function idempotencyKey(body: AgentCall['body']): string {
  return body.idempotency_key === undefined ? randomUUID() : textField(body, 'idempotency_key');
}

/** The five calls of the SuperAgent protocol. */
export class AgentRoutes {
  private readonly sessions = new RecentItems<true>(MEMORY_MS, MEMORY_BYTES);
  private readonly runs = new RecentItems<AgentRun>(MEMORY_MS, MEMORY_BYTES);
  private readonly silentStreams = new Map<ServerResponse, AgentRun>();

  constructor(
    private readonly prefix: string,
    private readonly fault?: LocalAgentFault,
  ) {}

  handle(call: AgentCall, response: ServerResponse): void {
    const { pathname } = call.url;
    const match = pathname.startsWith(this.prefix) ? ROUTE.exec(pathname.slice(this.prefix.length)) : null;
    const [, session, start, runId, action] = match ?? [];
    const method = runId !== undefined && action !== 'cancel' ? 'GET' : 'POST';
    if (match === null || call.method !== method) throw notFound('Route');
    if (session === undefined) return this.openSession(call, response);
    if (start !== undefined) return this.startRun(session, call, response);

    const run = this.runs.get(`${session} ${runId}`);
    if (run === undefined) throw notFound('Run');
    if (action === 'events') return this.sendFrames(run, call.lastEventId, response);
    if (action === 'cancel') this.cancel(run);
    sendJson(response, action === 'cancel' ? 202 : 200, { run_id: run.id, status: run.status });
  }

  private openSession({ body }: AgentCall, response: ServerResponse): void {
    const id = `ses_${sha256Hex(`${textField(body, 'agent')}\n${idempotencyKey(body)}`).slice(0, 32)}`;
    if (!this.sessions.get(id)) this.sessions.add(id, true, BYTES_OF_AN_ENTRY);
    sendJson(response, 200, { session_id: id });
  }

  private startRun(session: string, { url, body, lastEventId }: AgentCall, response: ServerResponse): void {
    if (!this.sessions.get(session)) throw notFound('Session');
    const refusal = this.fault && REFUSALS[this.fault];
    if (refusal) throw refusal();
    if (this.fault === 'html_page') {
      response.writeHead(200, { 'content-type': 'text/html' }).end('<!doctype html><title>Sign in</title>');
      return;
    }
    const key = `${session} key ${sha256Hex(idempotencyKey(body))}`;
    const known = this.runs.get(key);
    const run =
      known ??
      performRun(textField(body, 'message'), url.searchParams.get('include_trace') === 'true', this.fault);
    if (known === undefined) {
      this.runs.add(key, run, BYTES_OF_AN_ENTRY);
      this.runs.add(
        `${session} ${run.id}`,
        run,
        run.frames.reduce((sum, { length }) => sum + length, 0),
      );
    }
    response.setHeader('content-location', `${this.prefix}/${session}/runs/${run.id}`);
    if (this.fault === 'cut_stream' && known === undefined) return this.cutInMidEvent(run, response);
    this.sendFrames(run, lastEventId, response);
  }

  private sendFrames(run: AgentRun, after: number, response: ServerResponse): void {
    const frames = run.frames.slice(after).join('');
    startStream(response);
    if (run.status !== 'running') return void response.end(frames);
    response.write(frames);
    this.silentStreams.set(response, run);
    response.once('close', () => this.silentStreams.delete(response));
  }

  private cutInMidEvent({ frames }: AgentRun, response: ServerResponse): void {
    startStream(response).write(frames.slice(0, 3).join('').slice(0, -20), () => response.destroy());
  }

  private cancel(run: AgentRun): void {
    if (run.status === 'running') run.status = 'cancelled';
    for (const [response, itsRun] of this.silentStreams) if (itsRun === run) response.end();
  }
}

function startStream(response: ServerResponse): ServerResponse {
  return response.writeHead(200, { 'content-type': 'text/event-stream', 'cache-control': 'no-cache' });
}

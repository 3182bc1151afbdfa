// A provider on a real socket that does whatever a test scripts, in any of the three protocols.
import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setImmediate as nextTurn } from 'node:timers/promises';

export type Purpose = 'session' | 'stream' | 'rejoin' | 'snapshot' | 'state' | 'runs' | 'cancel';

export interface FakeCall {
  purpose: Purpose;
  /** Which call of this purpose it is since the script was set, from 0. */
  nth: number;
  url: string;
  headers: IncomingHttpHeaders;
  body: any;
  /** The question, whatever the protocol; empty for other calls. */
  message: string;
  at: number;
  /** The body bytes that `respond` has sent. */
  sent: Buffer[];
  response: ServerResponse;
}

export type Handler = (call: FakeCall) => unknown;
export type Script = Partial<Record<Purpose, Handler>>;

/** A function among the pieces is awaited, which lets a test hold a stream at that point. */
export type Piece = string | Buffer | (() => unknown);

export interface Manner {
  status?: number;
  headers?: Record<string, string>;
  /** `cut` breaks the connection after the last piece, and `hang` leaves it open. */
  then?: 'close' | 'cut' | 'hang';
}

const PURPOSES: [RegExp, Purpose][] = [
  [/^POST .*(\/stream|\/chat\/completions)$/, 'stream'],
  [/^POST .*\/cancel$/, 'cancel'],
  [/^POST /, 'session'],
  [/\/(events|stream)$/, 'rejoin'],
  [/\/state$/, 'state'],
  [/\/runs$/, 'runs'],
  [/./, 'snapshot'],
];

/** Sends each piece as a chunk of its own. */
export function respond(pieces: Piece[] | ((call: FakeCall) => Piece[]), manner: Manner = {}): Handler {
  return async (call) => {
    const { response } = call;
    response.writeHead(manner.status ?? 200, manner.headers).flushHeaders();
    for (const piece of typeof pieces === 'function' ? pieces(call) : pieces) {
      if (typeof piece === 'function') await piece();
      else if (!response.destroyed) {
        call.sent.push(Buffer.from(piece));
        await new Promise((resolve) => response.write(piece, resolve));
        await nextTurn();
      }
    }
    if (manner.then === 'cut') response.socket?.end();
    else if (manner.then !== 'hang') response.end();
  };
}

export function sse(pieces: Parameters<typeof respond>[0], manner: Manner = {}): Handler {
  const headers = { 'content-type': 'text/event-stream', 'content-location': '/any/runs/run-1' };
  return respond(pieces, { ...manner, headers: { ...headers, ...manner.headers } });
}

export function json(body: unknown, status = 200, headers: Record<string, string> = {}): Handler {
  return respond([JSON.stringify(body)], {
    status,
    headers: { 'content-type': 'application/json', ...headers },
  });
}

/** One handler for each call; the last serves all that follow. */
export function inTurn(...handlers: Handler[]): Handler {
  return (call) => handlers[Math.min(call.nth, handlers.length - 1)]!(call);
}

export const dropConnection: Handler = ({ response }) => response.destroy();
export const saySilent: Handler = () => undefined;

/** `wait` is a piece that holds a stream until `open` is called. */
export function gate() {
  let open!: () => void;
  const opened = new Promise<void>((resolve) => (open = resolve));
  return { open, wait: () => opened };
}

const USUAL: Script = {
  session: json({ session_id: 'session-1', thread_id: 'thread-1' }),
  snapshot: json({ run_id: 'run-1', status: 'success' }),
  cancel: respond([], { status: 202 }),
};

export type FakeProvider = Awaited<ReturnType<typeof startFakeProvider>>;

export async function startFakeProvider(firstScript: Script = {}) {
  let script = firstScript;
  const calls: FakeCall[] = [];
  const callsFor = (purpose: Purpose) => calls.filter((call) => call.purpose === purpose);
  const server = createServer(async (request, response) => {
    const text = Buffer.concat(await request.toArray().catch(() => [])).toString();
    const body = text === '' ? undefined : JSON.parse(text);
    const { url = '', method, headers } = request;
    const [, purpose] = PURPOSES.find(([pattern]) => pattern.test(`${method} ${url.split('?')[0]}`))!;
    const message = body?.message ?? (body?.input ?? body)?.messages?.at(-1).content ?? '';
    const nth = callsFor(purpose).length;
    const call = { purpose, nth, url, headers, body, message, at: Date.now(), sent: [], response };
    calls.push(call);
    await (script[purpose] ?? USUAL[purpose] ?? json({ detail: 'Not found' }, 404))(call);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    calls,
    callsFor,
    /** Replaces the script, and forgets the calls so far. */
    follow(next: Script) {
      script = next;
      calls.length = 0;
    },
    async close() {
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
    },
  };
}

/** One provider for the surrounding file. Call it before `useTestService`, which can then read its `url`. */
export function useFakeProvider(script: Script = {}): FakeProvider {
  const provider = {} as FakeProvider;
  beforeAll(async () => Object.assign(provider, await startFakeProvider(script)));
  afterAll(() => provider.close());
  return provider;
}

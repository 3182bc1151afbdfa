import http, { type ClientRequest, type IncomingMessage, type OutgoingHttpHeaders } from 'node:http';
import https from 'node:https';
import type { AgentSettings } from '../../platform/config/settings/agents.js';
import { codeOf } from '../../platform/errors/errors.js';
import { backoffMs, pause } from './backoff.js';
import { ResponseBody } from './response-body.js';
import { noReply } from './transport.js';
import type { Ending, ProviderCall, ProviderReply, ReconnectWish, Transport } from './transport.js';

export const LOCAL_AGENT_HEADER = 'x-agentbus-local-agent';

const KEPT_HEADERS = [
  'content-type',
  'content-encoding',
  'content-location',
  'location',
  'retry-after',
  'retry-after-ms',
  'x-request-id',
  LOCAL_AGENT_HEADER,
];

/** Below the five seconds after which many servers close an idle connection. */
const KEEP_ALIVE = { keepAlive: true, timeout: 4000 };

/** A run that is being started can be cancelled only by the name that its response will give. */
const RUN_NAME_GRACE_MS = 1000;

function keptHeaders({ headers }: IncomingMessage): Record<string, string> {
  return Object.fromEntries(
    KEPT_HEADERS.flatMap((name) => (headers[name] === undefined ? [] : [[name, String(headers[name])]])),
  );
}

/** The standard sends the id as UTF-8, and Node writes headers as Latin-1. No header can hold control bytes. */
function lastEventIdHeader(id: string | null | undefined): OutgoingHttpHeaders {
  const value = Buffer.from(id ?? '').toString('latin1');
  return /^[\t\x20-\x7e\x80-\xff]+$/.test(value) ? { 'last-event-id': value } : {};
}

/** Calls one provider, at its base URL only: no redirect is followed, so the key cannot leave that origin. */
export class HttpTransport implements Transport {
  private readonly scheme: typeof http | typeof https;
  private readonly connections: http.Agent;

  constructor(
    private readonly baseUrl: URL,
    private readonly credentialHeaders: OutgoingHttpHeaders,
    private readonly settings: AgentSettings,
  ) {
    this.scheme = baseUrl.protocol === 'https:' ? https : http;
    this.connections = new this.scheme.Agent(KEEP_ALIVE);
  }

  async send(call: ProviderCall, signal: AbortSignal): Promise<ProviderReply> {
    if (signal.aborted) return noReply({ ending: 'stopped', detail: null });
    const request = this.start(call, this.connections);
    const reply = await this.replyTo(request, call, signal);
    // The server may have closed a kept connection just as it was used again.
    const wasStale = reply.status === null && reply.ending().ending === 'cut' && request.reusedSocket;
    if (!wasStale || call.onceOnly || signal.aborted) return reply;
    return this.replyTo(this.start(call, false), call, signal);
  }

  async mayReconnect(wish: ReconnectWish, signal: AbortSignal): Promise<boolean> {
    const { fruitless, notBeforeMs = 0, untilTimeout = false } = wish;
    const { maxReconnects, maxRetryWaitMs, backoffMs: firstMs } = this.settings;
    if ((fruitless >= maxReconnects && !untilTimeout) || notBeforeMs > maxRetryWaitMs) return false;
    await pause(Math.max(notBeforeMs, backoffMs(firstMs, Math.min(fruitless, maxReconnects))), signal);
    return !signal.aborted;
  }

  close(): void {
    this.connections.destroy();
  }

  private start(call: ProviderCall, agent: http.Agent | false): ClientRequest {
    const body = call.body && Buffer.from(JSON.stringify(call.body));
    const isStream = call.purpose === 'stream' || call.purpose === 'rejoin';
    const request = this.scheme.request(this.baseUrl, {
      agent,
      method: call.method,
      path: this.baseUrl.pathname.replace(/\/+$/, '') + call.path,
      headers: {
        ...this.credentialHeaders,
        ...lastEventIdHeader(call.lastEventId),
        ...(body && { 'content-type': 'application/json', 'content-length': body.length }),
        accept: isStream ? 'text/event-stream' : 'application/json',
        // Compression delays events. A provider that compresses all the same is understood.
        'accept-encoding': 'identity',
        'user-agent': 'agentbus-replay',
      },
    });
    return request.end(body);
  }

  private replyTo(request: ClientRequest, call: ProviderCall, signal: AbortSignal): Promise<ProviderReply> {
    const { connectTimeoutMs, idleTimeoutMs } = this.settings;
    return new Promise((resolve) => {
      let body: ResponseBody | undefined;
      let connected = false;
      let timer: NodeJS.Timeout | undefined;
      const giveUp = (ending: Ending['ending'], detail: string | null = null): void => {
        if (body !== undefined) return;
        resolve(noReply({ ending, detail }));
        request.destroy();
      };
      const giveUpAfter = (ms: number, ending: Ending['ending']): void => {
        clearTimeout(timer);
        timer = setTimeout(giveUp, ms, ending);
      };
      const onConnect = (): void => {
        connected = true;
        giveUpAfter(idleTimeoutMs, 'idle');
      };
      const onAbort = (): void => {
        if (body !== undefined) body.stop();
        else giveUpAfter(connected && call.purpose === 'stream' ? RUN_NAME_GRACE_MS : 0, 'stopped');
      };

      giveUpAfter(connectTimeoutMs, 'connect_timeout');
      signal.addEventListener('abort', onAbort);
      request.once('socket', (socket) => {
        if (request.reusedSocket) onConnect();
        else socket.once(this.scheme === https ? 'secureConnect' : 'connect', onConnect);
      });
      request.on('error', (error) => giveUp(connected ? 'cut' : 'connect_failed', codeOf(error) ?? null));
      request.once('close', () => {
        clearTimeout(timer);
        signal.removeEventListener('abort', onAbort);
        giveUp('cut');
      });
      request.once('response', (response) => {
        clearTimeout(timer);
        const opened = (body = new ResponseBody(response, idleTimeoutMs));
        // After this turn, the bytes that came with the headers have been parsed.
        if (signal.aborted) setImmediate(onAbort);
        resolve({
          status: response.statusCode ?? 0,
          headers: keptHeaders(response),
          body: opened,
          ending: () => opened.ending(),
          stop: () => opened.stop(),
        });
      });
    });
  }
}

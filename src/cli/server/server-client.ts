import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { ApiError, codeOf, messageOf, SetupError } from '../../platform/errors/errors.js';
import { isRecord, tryParseJson } from '../../platform/json.js';
import { identityHeaders, type ServerOptions, serverUrl } from './connection.js';

export interface Call {
  method?: string;
  json?: unknown;
  form?: FormData;
  headers?: Record<string, string>;
}

export interface Reply {
  status: number;
  /** `undefined` when the body is not JSON. */
  body: unknown;
}

/** A large log is checked whole before its first byte is sent, so the server may be silent for long. */
const SILENCE_LIMIT_MS = 600_000;
const MOST_RATE_LIMIT_WAITS = 10;

/**
 * Calls an AgentBus server. A fault that no other request would escape (no server, a bad key) is a SetupError;
 * the refusal of one request is an ApiError.
 */
export class ServerClient {
  readonly url: string;
  private readonly identity: Record<string, string>;

  constructor(options: ServerOptions) {
    const url = serverUrl(options.url);
    this.url = url.origin + url.pathname.replace(/\/+$/, '');
    this.identity = identityHeaders(options, url);
  }

  /** The answer, whatever its status. */
  async reply(path: string, call: Call = {}): Promise<Reply> {
    return this.read(await this.send(path, call));
  }

  /** The `data` of a successful answer. */
  async data<T>(path: string, call: Call = {}): Promise<T> {
    const reply = await this.reply(path, call);
    if (reply.status < 300 && isRecord(reply.body) && 'data' in reply.body) return reply.body.data as T;
    throw this.refusal(reply);
  }

  /** The unread body of a successful JSON answer. */
  async stream(path: string): Promise<IncomingMessage> {
    const response = await this.send(path, {});
    if (response.statusCode === 200 && response.headers['content-type']?.includes('json')) return response;
    throw this.refusal(await this.read(response));
  }

  /** A batch can outrun the server's rate limit; a 429 means that nothing was done, so any call may be repeated. */
  private async send(path: string, call: Call): Promise<IncomingMessage> {
    for (let waits = 0; ; waits++) {
      const response = await this.sendOnce(path, call);
      if (response.statusCode !== 429 || waits === MOST_RATE_LIMIT_WAITS) return response;
      response.resume();
      await sleep(Math.min(Number(response.headers['retry-after']) || 1, 60) * 1000);
    }
  }

  private async sendOnce(path: string, { method, json, form, headers }: Call): Promise<IncomingMessage> {
    const encoded = form ? new Response(form) : json === undefined ? undefined : Response.json(json);
    const payload = encoded && Buffer.from(await encoded.arrayBuffer());
    const options = {
      method: method ?? (payload ? 'POST' : 'GET'),
      timeout: SILENCE_LIMIT_MS,
      headers: {
        ...this.identity,
        ...Object.fromEntries(encoded?.headers ?? []),
        ...(payload && { 'content-length': payload.length }),
        ...headers,
      },
    };
    return new Promise((resolve, reject) => {
      const request = (this.url.startsWith('https:') ? https : http).request(
        this.url + path,
        options,
        resolve,
      );
      request.on('timeout', () => request.destroy(new Error('it stayed silent for ten minutes')));
      request.on('error', (error) => reject(this.unreachable(error))).end(payload);
    });
  }

  private async read(response: IncomingMessage): Promise<Reply> {
    try {
      return { status: response.statusCode ?? 0, body: tryParseJson(await text(response)) };
    } catch (error) {
      throw this.unreachable(error);
    }
  }

  private unreachable(error: unknown): SetupError {
    return new SetupError(
      `No answer from ${this.url} (${codeOf(error) ?? messageOf(error)}). ` +
        'Start the server with "agentbus serve", or name it with --url or AGENTBUS_URL.',
    );
  }

  private refusal({ status, body }: Reply): Error {
    if (!isRecord(body) || !isRecord(body.error) || typeof body.error.code !== 'string') {
      return new SetupError(
        `${this.url} answered ${status}, but not as an AgentBus server does. Check --url or AGENTBUS_URL.`,
      );
    }
    const { code, details } = body.error;
    const message = String(body.error.message).replace(/\.$/, '');
    if (status === 401) {
      return new SetupError(
        `${message}. Set AGENTBUS_API_KEY or --api-key to the key that "agentbus serve" printed, or one from your admin.`,
      );
    }
    if (status === 403 || /x-hotel-id/i.test(message)) {
      return new SetupError(`${message}. Check --hotel, and the key's permissions and hotels (GET /api/me).`);
    }
    return new ApiError(status, code, message, details);
  }
}

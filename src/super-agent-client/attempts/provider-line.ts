import { tryParseJson } from '../../platform/json.js';
import type { RecordType } from '../../provider-journal/journal-record.js';
import type { ConnectionReport } from '../../provider-journal/provider-exchange.js';
import type { AgentFailure } from '../agent-failure.js';
import type { ProviderCall, ProviderReply, ReconnectWish, Transport } from '../transport/transport.js';
import type { AttemptRecorder, Content } from './attempt-recorder.js';
import { endingFailure, rejectionFailure, type Rejection } from './call-failures.js';
import { StreamReader, type StreamListener } from './stream-reader.js';

/** A fault of one call, which a protocol may be able to recover from. */
export interface Trouble {
  failure: AgentFailure;
  /** Set when the provider did answer, but not with what was asked for. */
  rejection?: Rejection;
}

export type JsonResult = { value: object; trouble?: undefined } | { value?: undefined; trouble: Trouble };

type OpenConnection = ConnectionReport & { connection: number; status: number };

/** A server may ask for any wait between reconnects; a run that is waited for gets no longer than this. */
const LONGEST_SSE_RETRY_MS = 5000;
const CANCEL_TIMEOUT_MS = 2000;

/**
 * One attempt's calls to a provider. Whatever comes back is journalled before a protocol acts on it.
 * Faults that end the attempt outright (a timeout, a cancel, a size limit) are thrown; others are returned.
 */
export class ProviderLine {
  readonly connections: ConnectionReport[] = [];
  readonly streams: StreamReader;
  /** The HTTP response that the last stream came on. */
  streamConnection = 0;
  responses = 0;

  constructor(
    private readonly transport: Transport,
    readonly recorder: AttemptRecorder,
    private readonly signal: AbortSignal,
  ) {
    this.streams = new StreamReader(recorder);
  }

  /** `identify` may name the session or run from the body, in time for the body's own record. */
  async json(call: ProviderCall, type: RecordType, identify?: (value: object) => void): Promise<JsonResult> {
    const result = await this.fetchJson(call, type, this.signal, identify);
    this.signal.throwIfAborted();
    return result;
  }

  /** Null when a stream was read and the provider closed it, or it had finished. */
  async stream(call: ProviderCall, listener: StreamListener): Promise<Trouble | null> {
    const trouble = await this.fetchStream(call, listener);
    if (listener.finished && trouble?.failure.code !== 'SUPERAGENT_BAD_COMPRESSION') return null;
    this.signal.throwIfAborted();
    if (trouble?.failure.code === 'SUPERAGENT_BAD_COMPRESSION') throw trouble.failure;
    return trouble;
  }

  async mayReconnect(wish: ReconnectWish): Promise<boolean> {
    const notBeforeMs = wish.notBeforeMs ?? Math.min(this.streams.retryMs ?? 0, LONGEST_SSE_RETRY_MS);
    const may = await this.transport.mayReconnect({ ...wish, notBeforeMs }, this.signal);
    this.signal.throwIfAborted();
    return may;
  }

  /** Asks the provider to stop a run that nobody will read. The attempt has failed already, whatever the reply. */
  async cancel(call: ProviderCall): Promise<void> {
    await this.fetchJson(call, 'RUN_SNAPSHOT', AbortSignal.timeout(CANCEL_TIMEOUT_MS)).catch(() => undefined);
  }

  private async fetchJson(
    call: ProviderCall,
    type: RecordType,
    signal: AbortSignal,
    identify?: (value: object) => void,
  ): Promise<JsonResult> {
    const { reply, open } = await this.send(call, signal);
    if (open === null) return { trouble: { failure: endingFailure(call, reply.ending()) } };
    const content = await this.readBody(reply, open);
    const value = open.status < 300 ? tryParseJson(content.text.replace(/^\uFEFF/, '')) : undefined;
    if (typeof value === 'object' && value !== null) {
      identify?.(value);
      this.recorder.record(type, open.connection, content);
      return { value };
    }
    if (call.purpose === 'cancel' && open.status < 300) {
      if (content.bytes.length > 0) this.recorder.record(type, open.connection, content);
      return { value: {} };
    }
    const trouble = this.reject(call, open, content);
    const wasCutShort = open.status < 300 && open.ending !== 'complete';
    return { trouble: wasCutShort ? { failure: endingFailure(call, reply.ending()) } : trouble };
  }

  private async fetchStream(call: ProviderCall, listener: StreamListener): Promise<Trouble | null> {
    const { reply, open } = await this.send(call, this.signal);
    if (open === null) return { failure: endingFailure(call, reply.ending()) };
    if (open.status !== 200 || !/^text\/event-stream\s*(;|$)/i.test(open.headers['content-type'] ?? '')) {
      return this.reject(call, open, await this.readBody(reply, open));
    }
    this.streamConnection = open.connection;
    listener.onOpen?.(open.headers);
    const breach = await this.streams.read(reply, open.connection, listener);
    Object.assign(open, reply.ending());
    if (breach !== null) throw breach;
    return open.ending === 'complete' ? null : { failure: endingFailure(call, reply.ending()) };
  }

  private async send(
    call: ProviderCall,
    signal: AbortSignal,
  ): Promise<{ reply: ProviderReply; open: OpenConnection | null }> {
    signal.throwIfAborted();
    const reply = await this.transport.send(call, signal);
    const { status } = reply;
    const headers = Object.fromEntries(
      Object.entries(reply.headers).map(([name, value]) => [name, this.recorder.label(value)]),
    );
    const report = { purpose: call.purpose, headers };
    if (status === null) {
      this.connections.push({ connection: null, status, ...report, ...reply.ending() });
      return { reply, open: null };
    }
    const open = { connection: ++this.responses, status, ...report, ending: null, detail: null };
    this.connections.push(open);
    return { reply, open };
  }

  private async readBody(reply: ProviderReply, open: OpenConnection): Promise<Content> {
    const chunks: Buffer[] = [];
    let size = 0;
    let breach: AgentFailure | null = null;
    for await (const chunk of reply.body) {
      chunks.push(chunk);
      size += chunk.length;
      breach = this.recorder.breachOfLimits(chunk.length, size);
      if (breach !== null) break;
    }
    Object.assign(open, reply.ending());
    const content = this.recorder.content(Buffer.concat(chunks), open.ending !== 'complete');
    if (breach === null) return content;
    this.recorder.record('HTTP_ERROR_BODY', open.connection, content);
    throw breach;
  }

  private reject(call: ProviderCall, open: OpenConnection, content: Content): Trouble {
    const deliverySequence = this.recorder.record('HTTP_ERROR_BODY', open.connection, content);
    const rejection = { status: open.status, headers: open.headers, text: content.text, deliverySequence };
    return { failure: rejectionFailure(call, rejection, this.recorder.quote), rejection };
  }
}

import type { ConnectionEnding } from '../../provider-journal/provider-exchange.js';

export interface ProviderCall {
  purpose: 'session' | 'stream' | 'rejoin' | 'snapshot' | 'state' | 'runs' | 'cancel';
  method: 'GET' | 'POST';
  /** Below the base URL. */
  path: string;
  body?: object;
  lastEventId?: string | null;
  /** Sending it twice could start two runs. */
  onceOnly?: boolean;
}

/** How a call ended. `stopped` is our own doing: a timeout, a limit, a cancel, or a stream left open after its end. */
export interface Ending {
  ending: ConnectionEnding;
  /** The system's reason, such as `ECONNREFUSED`. */
  detail: string | null;
}

export interface ProviderReply {
  /** Null when no response came; `ending()` says why. */
  status: number | null;
  /** Only those that the client acts on. */
  headers: Record<string, string>;
  /** Every byte that arrived, decompressed. It ends without throwing, however the connection did. */
  body: AsyncIterable<Buffer> | Iterable<Buffer>;
  /** Known once the body has been read. */
  ending(): Ending;
  /** Closes the connection. What has already arrived can still be read. */
  stop(): void;
}

export interface ReconnectWish {
  /** Of the call that would follow. */
  purpose: ProviderCall['purpose'];
  /** Reconnects in a row that brought nothing new. */
  fruitless: number;
  /** From `Retry-After`, or the stream's `retry` field. */
  notBeforeMs?: number;
  /** The run is known to be going on, so only the attempt's timeout ends the wait. */
  untilTimeout?: boolean;
}

/** Where an attempt's bytes come from: the network, or an earlier attempt's records. */
export interface Transport {
  send(call: ProviderCall, signal: AbortSignal): Promise<ProviderReply>;
  /** Waits as long as is due, or answers false when the attempt should give up. */
  mayReconnect(wish: ReconnectWish, signal: AbortSignal): Promise<boolean>;
}

export function noReply(ending: Ending): ProviderReply {
  return { status: null, headers: {}, body: [], ending: () => ending, stop: () => undefined };
}

import { sha256Hex } from '../platform/hashing.js';
import { isRecord, type JsonValue } from '../platform/json.js';
import type { SlotName } from './slot-name.js';

export interface Payload {
  present: boolean;
  value: JsonValue;
}

export const ABSENT: Payload = { present: false, value: null };

export interface EncodedPayload {
  present: boolean;
  /** JSON.stringify escapes NUL and lone surrogates, so a `text` column keeps any value. */
  text: string;
  sizeBytes: number;
  digest: string;
}

/** `undefined` is a deletion. */
export function encodePayload(value: JsonValue | undefined): EncodedPayload {
  const payload = value === undefined ? ABSENT : { present: true, value };
  const text = JSON.stringify(payload);
  return { present: payload.present, text, sizeBytes: Buffer.byteLength(text), digest: digestOf(payload) };
}

export const ABSENT_PAYLOAD = encodePayload(undefined);

export function decodePayload(text: string | null): Payload {
  return text === null ? ABSENT : (JSON.parse(text) as Payload);
}

/** The same for two values that differ only in the order of their keys. */
export function digestOf(value: unknown): string {
  const sorted = (_key: string, item: unknown): unknown =>
    isRecord(item) ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1))) : item;
  return sha256Hex(JSON.stringify(value, sorted));
}

/** Two ids and a time. */
const RECORD_OVERHEAD_BYTES = 40;

/** The size of a live head or of a slot's snapshot, as listed and as the quotas count it. */
export function recordBytes({ namespace, slot }: SlotName, payloadBytes: number): number {
  return RECORD_OVERHEAD_BYTES + Buffer.byteLength(namespace + slot) + payloadBytes;
}

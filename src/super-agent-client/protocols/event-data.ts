import { isRecord, tryParseJson } from '../../platform/json.js';
import type { TokenUsage } from '../../provider-journal/provider-exchange.js';

export type Fields = Record<string, unknown>;

export function fieldsOf(value: unknown): Fields {
  return isRecord(value) ? value : {};
}

/** An event's data, or no fields at all when it is not a JSON object. */
export function parseFields(data: string): Fields {
  return fieldsOf(tryParseJson(data));
}

/** Providers give ids as strings or as numbers. */
export function idOf(value: unknown): string | null {
  return (typeof value === 'string' && value !== '') || typeof value === 'number' ? String(value) : null;
}

export function segment(id: string | null): string {
  return encodeURIComponent((id ?? '').toWellFormed());
}

/** The run that a `Content-Location` names. Only the id is taken: the address itself is never called. */
export function runIdIn(headers: Record<string, string>): string | null {
  const id = /\/runs\/([^/?#]+)/.exec(headers['content-location'] ?? '')?.[1];
  if (id === undefined) return null;
  try {
    return decodeURIComponent(id);
  } catch {
    return id;
  }
}

const ISO_TIME = /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(Z|[+-]\d\d:?\d\d)?$/;
const ISO_UTC = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d{1,9})?Z$/;

/** The provider's own time for an event, as ISO 8601 UTC. */
export function timeIn(fields: Fields): string | null {
  const value = fields.timestamp ?? fields.time ?? fields.ts ?? fields.created_at ?? fields.created;
  let ms = NaN;
  // Seconds since 1970 pass 1e11 in the year 5138; milliseconds passed it in 1973.
  if (typeof value === 'number') ms = value < 1e11 ? value * 1000 : value;
  if (typeof value === 'string') {
    const match = ISO_TIME.exec(value);
    if (match !== null) ms = Date.parse(match[1] === undefined ? `${value}Z` : value);
    if (ms > 0 && ISO_UTC.test(value)) return value;
  }
  return ms > 0 && ms < 253_402_300_800_000 ? new Date(ms).toISOString() : null;
}

export function usageIn(value: unknown): TokenUsage | null {
  const fields = fieldsOf(value);
  const count = (...names: string[]): number | undefined =>
    names.map((name) => fields[name]).find((n): n is number => Number.isSafeInteger(n) && Number(n) >= 0);
  const prompt = count('prompt_tokens', 'input_tokens', 'total_input_tokens');
  const completion = count('completion_tokens', 'output_tokens', 'total_output_tokens');
  if (prompt === undefined && completion === undefined) return null;
  return {
    prompt_tokens: prompt ?? 0,
    completion_tokens: completion ?? 0,
    total_tokens: count('total_tokens') ?? (prompt ?? 0) + (completion ?? 0),
  };
}

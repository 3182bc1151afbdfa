import { isDeepStrictEqual } from 'node:util';
import { isRecord } from '../../platform/json.js';
import type { ServerClient } from '../server/server-client.js';

export const CRITERIA = {
  registers: 'A custom namespace can be registered',
  directWrite: 'A direct write succeeds, and resolve reads it',
  turnWrite: "A turn's writes commit with it, and take effect",
  readsAgree: 'Diff, snapshot and resolve agree',
  observed: 'Observation shows the mutation, the live head and the snapshot',
  boundary: 'Writes to built-in and unregistered namespaces are refused',
  dryRun: 'Dry-run has no side effect, and refuses session_state_writes',
};
export type Criterion = keyof typeof CRITERIA;

export interface Exchange {
  method: string;
  path: string;
  request?: unknown;
  status: number;
  response: unknown;
}

export interface Check {
  criterion: Criterion;
  expects: string;
  passed: boolean;
  /** What came back instead. */
  got?: Exchange;
}

export interface ChecklistTarget {
  sessionId: string;
  namespace: string;
}

/** One pass through the checklist. The server may be any, so nothing about an answer is taken on trust. */
export class ChecklistRun {
  readonly checks: Check[] = [];
  readonly records: Record<string, unknown>;
  readonly namespace: string;
  readonly session: string;
  /** The floors of the turns before and with the writes. */
  floors = { before: 'unknown', written: 'unknown' };

  constructor(
    private readonly server: ServerClient,
    { sessionId, namespace }: ChecklistTarget,
  ) {
    this.namespace = namespace;
    this.session = `/sessions/${encodeURIComponent(sessionId)}`;
    this.records = { session_id: sessionId, branch_id: 'main' };
  }

  /** A POST when it has a body. */
  async call(path: string, request?: unknown): Promise<Exchange> {
    const { status, body } = await this.server.reply(path, { json: request });
    return { method: request === undefined ? 'GET' : 'POST', path, request, status, response: body ?? null };
  }

  check(criterion: Criterion, expects: string, exchange: Exchange, passed: boolean): void {
    this.checks.push({ criterion, expects, passed, ...(!passed && { got: exchange }) });
  }
}

/** The `data` of a 200, as an object. */
export function objectOf({ status, response }: Exchange, wanted = 200): Record<string, unknown> {
  return status === wanted && isRecord(response) && isRecord(response.data) ? response.data : {};
}

/** The `data` of a 200, as a list. */
export function rowsOf({ status, response }: Exchange): Record<string, unknown>[] {
  return status === 200 && isRecord(response) ? recordsIn(response.data) : [];
}

export function recordsIn(list: unknown): Record<string, unknown>[] {
  return Array.isArray(list) ? list.filter(isRecord) : [];
}

export function errorCodeOf({ response }: Exchange): unknown {
  return isRecord(response) && isRecord(response.error) ? response.error.code : null;
}

export function has(row: Record<string, unknown>, fields: object): boolean {
  return Object.entries(fields).every(([name, value]) => isDeepStrictEqual(row[name], value));
}

export function lists(exchange: Exchange, ...wanted: object[]): boolean {
  return wanted.every((fields) => rowsOf(exchange).some((row) => has(row, fields)));
}

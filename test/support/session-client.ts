import { fencedText } from '../../src/super-agent-client/agent-question.js';
import type { Answer, ApiClient } from './api-client.js';
import { eventually } from './eventually.js';
import {
  type FakeCall,
  type FakeProvider,
  gate,
  json,
  type Script,
  sse,
  useFakeProvider,
} from './fake-provider.js';
import { superAgentFrames } from './provider-frames.js';
import { useTestService } from './test-service.js';

export const NAMESPACE = 'quest_flags';
export const OWNER = { logical_owner_type: 'plugin', logical_owner_id: 'quest-plugin' };

/** The `data` of an answer that must have succeeded. */
export async function dataOf(pending: Promise<Answer> | Answer): Promise<any> {
  const { status, body } = await pending;
  if (status >= 300) throw new Error(`Expected success, but got ${status} ${JSON.stringify(body)}`);
  return body.data;
}

export const outcomeOf = async (pending: Promise<Answer> | Answer) => {
  const { status, body } = await pending;
  return [status, body?.error?.code];
};

export const put = (slot: string, value: unknown) => ({ namespace: NAMESPACE, slot, value });
export const drop = (slot: string) => ({ namespace: NAMESPACE, slot, delete: true });

/** One session's routes, with `quest_flags` on `main` wherever a test names nothing else. */
export class SessionClient {
  readonly path: string;

  constructor(
    readonly api: ApiClient,
    readonly id: string,
  ) {
    this.path = `/sessions/${id}`;
  }

  static async create(api: ApiClient, { registered = true } = {}) {
    const session = new SessionClient(api, (await dataOf(api.post('/sessions', {}))).id);
    if (registered) await dataOf(session.register(NAMESPACE));
    return session;
  }

  through = (api: ApiClient) => new SessionClient(api, this.id);
  withKey = (key: string) => this.through(this.api.withHeaders({ 'idempotency-key': key }));
  get = (path: string) => this.api.get(this.path + path);
  post = (path: string, body?: unknown) => this.api.post(this.path + path, body);
  read = (path: string) => dataOf(this.get(path));

  register = (namespace: string) => this.post('/state/namespaces', { namespace, ...OWNER });
  write = (slot: string, value: unknown, more: object = {}) =>
    this.post('/state/values/write', { branch_id: 'main', ...put(slot, value), ...more });
  delete = (slot: string, more: object = {}) =>
    this.api.delete(`${this.path}/state/values`, { branch_id: 'main', namespace: NAMESPACE, slot, ...more });
  respond = (writes?: object[], more: object = {}) =>
    this.post('/respond', { message: 'Go on.', session_state_writes: writes, ...more });
  turn = (writes?: object[], more?: object) => dataOf(this.respond(writes, more));

  resolve = (branch = 'main'): Promise<any[]> =>
    this.read(`/state/resolve?branch_id=${branch}&namespace=${NAMESPACE}`);
  snapshot = (floorId: string): Promise<any[]> =>
    this.read(`/state/floors/${floorId}/snapshot?namespace=${NAMESPACE}`);
  mutations = (filter = ''): Promise<any[]> =>
    this.read(`/session-state/mutations?limit=100&sort_order=asc&${filter}`);
  floors = (): Promise<any[]> =>
    dataOf(this.api.get(`/floors?session_id=${this.id}&sort_order=asc&limit=200`));
  timeline = async (branch = 'main'): Promise<any[]> =>
    (await this.read(`/timeline?branch_id=${branch}`)).floors;

  /** Resolves with the response's headers, while its events are still to come. */
  stream(body: object, signal?: AbortSignal) {
    const headers = { 'x-api-key': this.api.key!, 'content-type': 'application/json' };
    return fetch(`${this.api.url}${this.path}/respond/stream`, {
      method: 'POST',
      headers,
      body: JSON.stringify(body),
      signal,
    });
  }
}

/** The present values among resolved or snapshot rows, by slot. */
export const valuesOf = (rows: any[]) =>
  Object.fromEntries(rows.filter(({ present }) => present).map(({ slot, value }) => [slot, value]));

export function eventsOf(text: string) {
  return [...text.matchAll(/^event: (.+)\ndata: (.+)\n\n/gm)].map(([, event, data]) => ({
    event,
    data: JSON.parse(data!),
  }));
}

export const questionOf = (call: FakeCall) => JSON.parse(fencedText(call.message)!);

const holds = new Map<string, ReturnType<typeof gate>>();

/** Echoes the message. It refuses the message `fail`, and stops halfway through one that is on hold. */
const CHAT: Script = {
  stream(call) {
    const { message } = questionOf(call);
    if (message === 'fail') return json({ detail: 'No' }, 400)(call);
    const frames = superAgentFrames(`Reply to ${message}`);
    return sse([...frames.slice(0, 2), () => holds.get(message)?.wait(), ...frames.slice(2)])(call);
  },
};

function holdOn(provider: FakeProvider) {
  const message = `hold ${holds.size}`;
  const held = gate();
  holds.set(message, held);
  const calls = () => provider.callsFor('stream').filter((call) => questionOf(call).message === message);
  return {
    message,
    calls,
    release: held.open,
    reached: (count = 1) => eventually(() => calls().length >= count),
  };
}

/** A service whose chat agent is a scripted provider, for the surrounding file or `describe`. */
export function useChatService(settings: Record<string, string> = {}) {
  const provider = useFakeProvider(CHAT);
  const service = useTestService(() => ({
    CHAT_AGENT_BASE_URL: provider.url,
    AGENT_MAX_ATTEMPTS: '1',
    ...settings,
  }));
  return {
    provider,
    service,
    newSession: (options?: { registered: boolean }) => SessionClient.create(service.admin, options),
    lastQuestion: () => questionOf(provider.callsFor('stream').at(-1)!),
    hold: () => holdOn(provider),
  };
}

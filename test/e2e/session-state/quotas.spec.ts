import { randomUUID } from 'node:crypto';
import type { Answer } from '../../support/api-client.js';
import {
  dataOf,
  NAMESPACE,
  outcomeOf,
  put,
  SessionClient,
  useChatService,
} from '../../support/session-client.js';

const { service, provider, hold } = useChatService({
  SESSION_STATE_MAX_PAYLOAD_BYTES: '2000',
  SESSION_STATE_MAX_NAMESPACES: '3',
  SESSION_STATE_MAX_NAMESPACE_ITEMS: '6',
  SESSION_STATE_MAX_NAMESPACE_BYTES: '5000',
  SESSION_STATE_MAX_ACCOUNT_ITEMS: '10',
  SESSION_STATE_MAX_ACCOUNT_BYTES: '8000',
});

/** In an account of their own. */
async function newSessions(count: number) {
  const api = await service.admin.newCaller(randomUUID());
  return Promise.all(Array.from({ length: count }, () => SessionClient.create(api)));
}
const newSession = async () => (await newSessions(1))[0]!;
const exceeded = (what: string) => `session_state_${what}_limit_exceeded`;
const LARGE = 'x'.repeat(1400);

/** Sends them all at once, and counts the answers by error code. */
async function tally(count: number, send: (index: number) => Promise<Answer>) {
  const counts: Record<string, number> = {};
  for (const { body } of await Promise.all(Array.from({ length: count }, (_, index) => send(index))))
    counts[body.error?.code ?? 'accepted'] = (counts[body.error?.code ?? 'accepted'] ?? 0) + 1;
  return counts;
}

it('counts custom namespaces for each session', async () => {
  for (const session of await newSessions(2)) {
    await session.turn();
    expect(await tally(10, (index) => session.register(`more_${index}`))).toEqual({
      accepted: 2,
      [exceeded('namespace_count')]: 8,
    });
  }
});

it("admits exactly a namespace's items, and still lets them be overwritten", async () => {
  const session = await newSession();

  expect(await tally(30, (index) => session.write(`slot-${index}`, 1))).toEqual({
    accepted: 6,
    [exceeded('namespace_item')]: 24,
  });
  const slots = await session.resolve();
  expect([slots.length, (await session.mutations()).length]).toEqual([6, 6]);
  expect(await tally(20, (index) => session.write(slots[0].slot, index))).toEqual({ accepted: 20 });
});

it("admits exactly a namespace's bytes, and frees those of a deleted value", async () => {
  const session = await newSession();

  expect(await tally(6, (index) => session.write(`slot-${index}`, LARGE))).toEqual({
    accepted: 3,
    [exceeded('namespace_byte')]: 3,
  });
  await dataOf(session.delete((await session.resolve())[0].slot));
  expect((await session.write('another', LARGE)).status).toBe(200);
});

it("admits exactly an account's items and bytes, across its sessions", async () => {
  const [many, large] = [await newSessions(5), await newSessions(5)];

  expect(await tally(25, (index) => many[index % 5]!.write(`slot-${index}`, 1))).toEqual({
    accepted: 10,
    [exceeded('account_item')]: 15,
  });
  expect(await tally(10, (index) => large[index % 5]!.write(`slot-${index}`, LARGE))).toEqual({
    accepted: 5,
    [exceeded('account_byte')]: 5,
  });
});

it('counts a snapshot only where it changed, and gives that back on a retry', async () => {
  const session = await newSession();
  const { floor_id } = await session.turn([put('a', 0)]);
  for (let value = 1; value <= 8; value++)
    await dataOf(session.api.post(`/floors/${floor_id}/retry`, { session_state_writes: [put('a', value)] }));
  for (let count = 0; count < 8; count++) await session.turn(count % 2 ? [put('a', 8)] : []);

  // One head and one snapshot so far.
  for (const value of [1, 2, 3, 4]) await session.turn([put('a', value)]);
  const calls = provider.calls.length;
  expect(await outcomeOf(session.respond([put('a', 5)]))).toEqual([409, exceeded('namespace_item')]);
  expect(provider.calls.length).toBe(calls);
});

it('lets a turn that leaves a full namespace alone commit', async () => {
  const session = await newSession();
  await tally(6, (index) => session.write(`slot-${index}`, 1));

  expect(await session.snapshot((await session.turn()).floor_id)).toHaveLength(6);
});

it('discards the writes of a turn whose room was taken while it ran', async () => {
  const session = await newSession();
  const held = hold();
  const turn = session.respond([put('late', 1)], { message: held.message });
  await held.reached();
  await tally(6, (index) => session.write(`slot-${index}`, 1));
  held.release();

  expect(await outcomeOf(turn)).toEqual([409, exceeded('namespace_item')]);
  expect(await session.mutations(`write_mode=commit_bound&state_namespace=${NAMESPACE}`)).toMatchObject([
    { status: 'discarded', discard_reason: exceeded('namespace_item'), applied_at: null },
  ]);
  expect(await session.resolve()).toHaveLength(6);
});

it('reports and applies the payload limit', async () => {
  const session = await newSession();
  await session.write('a', 1);

  expect((await session.read('/state/namespaces'))[1].slots[0].size_budget_bytes).toBe(2000);
  expect(await outcomeOf(session.write('a', '房'.repeat(700)))).toEqual([
    409,
    'session_state_payload_too_large',
  ]);
});

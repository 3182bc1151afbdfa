// The integration checklist, step by step, on one session.
import type { ApiClient } from '../../support/api-client.js';
import {
  dataOf,
  drop,
  NAMESPACE,
  outcomeOf,
  put,
  SessionClient,
  useChatService,
  valuesOf,
} from '../../support/session-client.js';

const { service, provider } = useChatService();
let api: ApiClient;
let session: SessionClient;
let firstFloor: string;
let turnFloor: string;

const slotNames = async () =>
  (await session.read('/state/namespaces')).map(({ namespace, slots }: any) => [
    namespace,
    slots.map(({ slot }: any) => slot),
  ]);

beforeAll(async () => {
  api = await service.admin.newCaller('client-with-no-permission-or-hotel');
  session = await SessionClient.create(api, { registered: false });
});

it('1: registers a custom namespace', async () => {
  const { status, body } = await session.register(NAMESPACE);

  expect(status).toBe(201);
  expect(body.data).toEqual({
    namespace: NAMESPACE,
    owner_kind: 'custom',
    logical_owner_type: 'plugin',
    logical_owner_id: 'quest-plugin',
    slots: [],
    default_slot_template: {
      default_visibility_mode: 'fork_on_branch',
      default_write_mode: 'direct',
      default_replay_safety: 'safe',
      client_writable: true,
      allowed_write_modes: ['direct', 'commit_bound'],
      supports_snapshot: true,
      supports_diff: true,
      replay_policy_source: 'system_default',
    },
  });
});

it('2: discovers it beside scene and world, without inventory and combat', async () => {
  expect(await slotNames()).toEqual([
    ['game_state', ['scene', 'world']],
    [NAMESPACE, []],
  ]);
  const [builtIn] = await session.read('/state/namespaces');
  expect(Object.keys(builtIn)).toEqual(['namespace', 'owner_kind', 'slots']);
  expect(builtIn.slots[1]).toEqual({
    slot: 'world',
    exposure_lifecycle: 'public_stable',
    visibility_mode: 'fork_on_branch',
    default_write_mode: 'commit_bound',
    default_replay_safety: 'safe',
    schema_version: 1,
    size_budget_bytes: 524_288,
    capabilities: {
      client_readable: true,
      client_writable: false,
      allowed_write_modes: [],
      supports_snapshot: true,
      supports_diff: true,
    },
  });
});

it('3 and 4: writes directly, and then resolves and discovers the slot', async () => {
  const written = await session.write('companion', { mood: 'ally' });

  expect(written.status).toBe(200);
  expect(written.body.data).toEqual({
    namespace: NAMESPACE,
    slot: 'companion',
    source: 'live_head',
    visibility_mode: 'fork_on_branch',
    schema_version: 1,
    present: true,
    value: { mood: 'ally' },
    session_id: session.id,
    branch_id: 'main',
    floor_id: null,
    source_mutation_ids: [expect.any(String)],
    updated_at: expect.any(Number),
  });
  expect(await session.resolve()).toEqual([written.body.data]);
  expect((await slotNames())[1]).toEqual([NAMESPACE, ['companion']]);
});

it('5: commits writes with a turn', async () => {
  firstFloor = (await session.turn()).floor_id;
  const turn = await session.turn([put('companion', { mood: 'trusted' }), drop('expired_hint')]);
  turnFloor = turn.floor_id;

  expect(turn).toEqual({
    floor_id: expect.any(String),
    floor_no: 1,
    branch_id: 'main',
    generated_text: 'Reply to Go on.',
    summaries: [],
    total_usage: { prompt_tokens: 0, completion_tokens: 0, total_tokens: 0 },
    final_state: 'committed',
  });
});

it.each<object>([
  { value: 1, branch_id: 'main' },
  { value: 1, source_floor_id: 'any' },
  { value: 1, write_mode: 'direct' },
  { value: 1, replay_safety: 'safe' },
  { value: 1, delete: true },
  { value: null, delete: true },
  { value: 1, delete: false },
  { delete: false },
  {},
])('5: refuses a turn write with %j', async (fields) => {
  const { status, body } = await session.respond([{ namespace: NAMESPACE, slot: 'companion', ...fields }]);

  expect([status, body.error.code]).toEqual([400, 'validation_error']);
  expect(body.error.details[0].path).toMatch(/^session_state_writes\.0/);
});

it('6: shows the turn in resolve, snapshot and diff alike', async () => {
  expect(await session.resolve()).toMatchObject([
    { slot: 'companion', present: true, value: { mood: 'trusted' }, floor_id: turnFloor },
    { slot: 'expired_hint', present: false, value: null, source: 'live_head' },
  ]);
  expect(valuesOf(await session.snapshot(firstFloor))).toEqual({ companion: { mood: 'ally' } });
  expect(valuesOf(await session.snapshot(turnFloor))).toEqual({ companion: { mood: 'trusted' } });
  const [companion] = await session.read(
    `/state/diff?floor_id=${firstFloor}&against=live&branch_id=main&namespace=${NAMESPACE}`,
  );
  expect(companion).toEqual({
    namespace: NAMESPACE,
    slot: 'companion',
    change_type: 'changed',
    left_floor_id: turnFloor,
    right_floor_id: firstFloor,
    left_present: true,
    right_present: true,
    left_value: { mood: 'trusted' },
    right_value: { mood: 'ally' },
  });
});

it('7: lists summaries, and gives values one at a time', async () => {
  const snapshots = `/floors/${turnFloor}/session-state/snapshots`;
  const mutations = await session.mutations(`state_namespace=${NAMESPACE}`);
  const listed = [
    ...mutations,
    ...(await session.read('/session-state/live')),
    ...(await dataOf(api.get(snapshots))),
  ];

  expect(mutations.map((each) => [each.target_slot, each.write_mode, each.status])).toEqual([
    ['companion', 'direct', 'applied'],
    ['companion', 'commit_bound', 'applied'],
    ['expired_hint', 'commit_bound', 'applied'],
  ]);
  expect(listed).toHaveLength(3 + 4 + 6);
  expect(listed.filter((row) => 'value' in row || 'payload' in row)).toEqual([]);
  expect((await session.read(`/session-state/live/${NAMESPACE}/companion?branch_id=main`)).value).toEqual({
    mood: 'trusted',
  });
  expect((await dataOf(api.get(`${snapshots}/${NAMESPACE}/companion`))).value).toEqual({ mood: 'trusted' });
});

describe('8: the negative paths, which call no agent and store nothing', () => {
  const traces = async () => [await session.mutations(), await session.floors(), provider.calls.length];
  let before: unknown;
  beforeEach(async () => (before = await traces()));
  afterEach(async () => expect(await traces()).toEqual(before));

  it.each([
    ['A', 'game_state', 409, 'session_state_public_write_forbidden'],
    ['B', 'unregistered', 404, 'session_state_namespace_not_registered'],
  ])('%s: refuses a write to %s', async (_path, namespace, ...refusal) => {
    expect(await outcomeOf(session.write('scene', 1, { namespace }))).toEqual(refusal);
    expect(await outcomeOf(session.delete('scene', { namespace }))).toEqual(refusal);
    expect(
      await outcomeOf(session.respond([put('fine', 1), { namespace, slot: 'scene', value: 1 }])),
    ).toEqual(refusal);
  });

  it('C: runs a dry-run, but not with writes', async () => {
    expect((await session.post('/respond/dry-run', { message: 'Hi' })).status).toBe(200);
    for (const session_state_writes of [[put('companion', 1)], []]) {
      expect(
        await outcomeOf(session.post('/respond/dry-run', { message: 'Hi', session_state_writes })),
      ).toEqual([400, 'validation_error']);
    }
  });
});

describe('a second account', () => {
  async function expectNothingFor(other: ApiClient) {
    const foreign = session.through(other);
    const [{ id: mutationId }] = await session.mutations();
    const [{ messages }] = await session.timeline();
    const slot = `${NAMESPACE}/companion`;
    const reads = [
      ...['', '/timeline', '/branches', '/state/namespaces', '/state/resolve?branch_id=main'].map(
        foreign.get,
      ),
      foreign.get(`/state/floors/${turnFloor}/snapshot`),
      foreign.get(`/state/diff?floor_id=${turnFloor}&against=live&branch_id=main`),
      ...['bindings', 'mutations', `mutations/${mutationId}`, 'live', `live/${slot}?branch_id=main`].map(
        (path) => foreign.get(`/session-state/${path}`),
      ),
      ...['snapshots', `snapshots/${slot}`, 'replay-safety', 'diff?against=live&branch_id=main'].map((path) =>
        other.get(`/floors/${turnFloor}/session-state/${path}`),
      ),
      ...['', '/turns', '/journal'].map((path) => other.get(`/floors/${turnFloor}${path}`)),
    ];
    const writes = [
      foreign.register('mine'),
      foreign.write('companion', 1),
      foreign.delete('companion'),
      foreign.respond(),
      foreign.post('/regenerate'),
      foreign.post('/respond/dry-run', { message: 'Hi' }),
      other.patch(session.path, { title: 'Mine' }),
      other.post(`/floors/${turnFloor}/branch`),
    ];
    for (const answer of [...reads, ...writes]) expect(await outcomeOf(answer)).toEqual([404, 'not_found']);
    expect(await outcomeOf(other.post(`/floors/${turnFloor}/retry`))).toEqual([404, 'floor_not_found']);
    expect(
      await outcomeOf(other.post(`/messages/${messages[0].id}/edit-and-regenerate`, { content: 'Hi' })),
    ).toEqual([404, 'message_not_found']);
    for (const list of ['/sessions', '/floors', `/floors?session_id=${session.id}`])
      expect(await dataOf(other.get(list))).toEqual([]);
  }

  let other: ApiClient;
  beforeAll(async () => (other = await service.admin.newCaller('other', ['SYSTEM_DEBUG_EML_RUN'])));

  it('finds nothing on any route, even when it names the first account', () =>
    expectNothingFor(other.withHeaders({ 'x-account-id': 'client-with-no-permission-or-hotel' })));

  it('finds nothing where row security does not bind either', async () => {
    for (const table of [
      'sessions',
      'floors',
      'messages',
      'turns',
      'state_slots',
      'state_heads',
      'state_mutations',
    ])
      await service.db.sql(`ALTER TABLE ${table} NO FORCE ROW LEVEL SECURITY`);
    await expectNothingFor(other);
  });
});

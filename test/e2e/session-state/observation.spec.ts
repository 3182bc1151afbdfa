import {
  dataOf,
  drop,
  NAMESPACE,
  outcomeOf,
  put,
  type SessionClient,
  useChatService,
} from '../../support/session-client.js';

const { service, newSession } = useChatService();
let session: SessionClient;
let floorId: string;
let log: any[];

const atFloor = (path: string, id = floorId) => service.admin.get(`/floors/${id}/session-state/${path}`);
const slotsOf = (rows: any[]) => rows.map((row) => row.target_slot ?? row.slot);

beforeAll(async () => {
  session = await newSession();
  await session.write('long', '房'.repeat(300));
  await session.write('aside', 1, { branch_id: 'other' });
  floorId = (await session.turn([put('twice', 1), put('twice', 2), drop('gone')])).floor_id;
  await session.write('late', true);
  log = await session.mutations();
});

it('binds a namespace when it is registered, and game_state with the first turn', async () => {
  const namespacesOf = async (which: SessionClient) =>
    (await which.read('/session-state/bindings')).map((row: any) => row.state_namespace);

  expect(await namespacesOf(await newSession())).toEqual([NAMESPACE]);
  expect(await namespacesOf(session)).toEqual(['game_state', NAMESPACE]);
  expect((await session.read('/session-state/bindings'))[1]).toEqual({
    domain_id: expect.any(String),
    account_id: 'admin',
    manager_kind: 'session_state',
    host_type: 'session',
    host_id: session.id,
    state_namespace: NAMESPACE,
    require_caller_owner: true,
    allow_auto_create_collection: false,
    created_at: expect.any(Number),
    updated_at: expect.any(Number),
  });
});

it('logs mutations in the order that they applied, with a preview and the size of the payload', () => {
  const payload = JSON.stringify({ present: true, value: '房'.repeat(300) });

  expect(slotsOf(log)).toEqual(['long', 'aside', 'scene', 'world', 'twice', 'twice', 'gone', 'late']);
  expect(log[0]).toEqual({
    id: expect.any(String),
    state_namespace: NAMESPACE,
    target_slot: 'long',
    session_id: session.id,
    branch_id: 'main',
    visibility_mode: 'fork_on_branch',
    write_mode: 'direct',
    status: 'applied',
    replay_safety: 'safe',
    source_floor_id: null,
    source_snapshot_floor_id: null,
    request_id: expect.any(String),
    run_id: null,
    live_head_key: `live:${NAMESPACE}:long:branch:main`,
    discard_reason: null,
    blocked_reason: null,
    payload_size_bytes: Buffer.byteLength(payload),
    payload_present: true,
    payload_preview: payload.slice(0, 256),
    created_at: expect.any(Number),
    updated_at: log[0].created_at,
    applied_at: log[0].created_at,
  });
  expect(log[6]).toMatchObject({
    source_snapshot_floor_id: floorId,
    run_id: null,
    payload_preview: '{"present":false,"value":null}',
  });
});

it('filters the log', async () => {
  const filtered = {
    'branch_id=other': ['aside'],
    'write_mode=direct&branch_id=main': ['long', 'late'],
    'write_mode=commit_bound&state_namespace=game_state': ['scene', 'world'],
    [`source_floor_id=${floorId}&state_namespace=${NAMESPACE}`]: ['twice', 'twice', 'gone'],
    [`run_id=first-party-world:respond:${floorId}`]: ['world'],
    'target_slot=twice&status=applied&replay_safety=safe': ['twice', 'twice'],
    [`created_after=${log[1].created_at}&created_before=${log[1].created_at}`]: ['aside'],
    [`created_after=${Number.MAX_SAFE_INTEGER}`]: [],
    'status=discarded': [],
    'replay_safety=uncertain': [],
    'source_floor_id=unknown': [],
  };
  for (const [filter, slots] of Object.entries(filtered))
    expect([filter, slotsOf(await session.mutations(filter))]).toEqual([filter, slots]);
});

it('pages the log, newest first', async () => {
  const { body } = await session.get('/session-state/mutations?limit=3&offset=3');

  expect(body.data).toEqual(log.toReversed().slice(3, 6));
  expect(body.meta).toEqual({
    total: 8,
    limit: 3,
    offset: 3,
    has_more: true,
    sort_by: 'created_at',
    sort_order: 'desc',
  });
  expect((await session.get('/session-state/mutations')).body.meta).toMatchObject({
    limit: 20,
    has_more: false,
  });
  for (const query of ['limit=101', 'limit=0', 'offset=-1', 'sort_order=up', 'status=done'])
    expect(await outcomeOf(session.get(`/session-state/mutations?${query}`))).toEqual([
      400,
      'validation_error',
    ]);
});

it('lists live heads by branch and namespace', async () => {
  const [head] = await session.read('/session-state/live?branch_id=other');

  expect(head).toEqual({
    state_namespace: NAMESPACE,
    slot: 'aside',
    branch_id: 'other',
    visibility_mode: 'fork_on_branch',
    schema_version: 1,
    present: true,
    source_floor_id: null,
    last_mutation_id: log[1].id,
    updated_at: log[1].created_at,
    payload_size_bytes: expect.any(Number),
  });
  expect(head.payload_size_bytes).toBeGreaterThan(log[1].payload_size_bytes);
  expect(slotsOf(await session.read('/session-state/live?state_namespace=game_state'))).toEqual([
    'scene',
    'world',
  ]);
});

it('tells a slot with no record from one that cannot exist', async () => {
  const live = (path: string, branch = 'main') =>
    outcomeOf(session.get(`/session-state/live/${path}?branch_id=${branch}`));

  expect(await live(`${NAMESPACE}/gone`)).toEqual([200, undefined]);
  expect(await live(`${NAMESPACE}/gone`, 'other')).toEqual([404, 'not_found']);
  expect(await live(`${NAMESPACE}/never`)).toEqual([404, 'not_found']);
  expect(await outcomeOf(atFloor(`snapshots/${NAMESPACE}/late`))).toEqual([404, 'not_found']);
  expect(await outcomeOf(session.get('/session-state/mutations/unknown'))).toEqual([404, 'not_found']);
  for (const path of ['unknown/a', 'game_state/unknown', `${NAMESPACE}/%00`]) {
    expect(await live(path)).toEqual([404, 'session_state_slot_not_registered']);
    expect(await outcomeOf(atFloor(`snapshots/${path}`))).toEqual([404, 'session_state_slot_not_registered']);
  }
});

it('shows the hidden built-in slots as absent, and values only on request', async () => {
  const diff = (more: string) =>
    dataOf(atFloor(`diff?against=live&branch_id=main&state_namespace=game_state${more}`));
  const builtIn = ['combat', 'inventory', 'scene', 'world'];

  expect(await dataOf(atFloor('snapshots?state_namespace=game_state'))).toMatchObject(
    builtIn.map((slot, index) => ({ slot, present: index > 1, committed_at: log[2].created_at })),
  );
  expect(await diff('')).toMatchObject(builtIn.map((slot) => ({ slot, change_type: 'unchanged' })));
  for (const [more, has] of Object.entries({
    '': false,
    '&include_values=false': false,
    '&include_values=true': true,
    '&include_values=yes': true,
  }))
    expect([more, 'left_value' in (await diff(more))[0]]).toEqual([more, has]);
});

it('gates a replay on the mutations of its floor', async () => {
  const gated = await newSession();
  const { floor_id } = await gated.turn([put('a', 1)]);
  const [{ id }] = await gated.mutations('target_slot=a');
  const [{ messages }] = await gated.timeline();
  const mark = (change: string) => service.db.sql(`UPDATE state_mutations SET ${change} WHERE id = $1`, [id]);
  const replays = (body: object) => [
    () => service.admin.post(`/floors/${floor_id}/retry`, body),
    () =>
      service.admin.post(`/messages/${messages[0].id}/edit-and-regenerate`, { ...body, content: 'Again' }),
    () => gated.post('/regenerate', body),
  ];
  const confirmed = { confirmed_session_state_mutation_ids: [id] };
  expect(await dataOf(atFloor('replay-safety', floor_id))).toEqual({ allowed: true, blockers: [] });

  await mark(`replay_safety = 'never_auto_replay'`);
  for (const replay of replays(confirmed))
    expect(await outcomeOf(replay())).toEqual([409, 'session_state_replay_blocked']);

  await mark(`replay_safety = 'confirm_on_replay'`);
  const blockers = [
    {
      mutation_id: id,
      state_namespace: NAMESPACE,
      target_slot: 'a',
      replay_safety: 'confirm_on_replay',
      status: 'applied',
      reason: 'confirmation_required',
    },
  ];
  expect(await dataOf(atFloor('replay-safety', floor_id))).toEqual({ allowed: false, blockers });
  expect((await dataOf(atFloor(`replay-safety?confirmed_mutation_ids=other,${id}`, floor_id))).allowed).toBe(
    true,
  );
  for (const replay of replays({})) {
    expect((await replay()).body.error).toMatchObject({
      code: 'session_state_replay_confirmation_required',
      details: { blocking_session_state_mutations: blockers },
    });
  }
  for (const replay of replays(confirmed)) expect((await replay()).status).toBe(200);
});

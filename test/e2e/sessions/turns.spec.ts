import {
  dataOf,
  eventsOf,
  NAMESPACE,
  outcomeOf,
  put,
  type SessionClient,
  useChatService,
  valuesOf,
} from '../../support/session-client.js';

const { service, newSession, lastQuestion, hold } = useChatService({
  SESSION_HISTORY_FLOORS: '3',
  SESSION_HISTORY_BYTES: '1000',
});

const say = (session: SessionClient, message: string, more: object = {}) =>
  session.turn(undefined, { message, ...more });
const askedHistory = () =>
  lastQuestion()
    .history.filter(({ role }: any) => role === 'user')
    .map(({ content }: any) => content);
const sceneOf = async (session: SessionClient, branch = 'main') =>
  valuesOf(await session.read(`/state/resolve?branch_id=${branch}&namespace=game_state`));

describe('sessions', () => {
  it('creates, changes and lists a session', async () => {
    const api = await service.admin.newCaller('lister');
    const { status, body } = await api.post('/sessions', {
      title: 'First',
      metadata: { constructor: '\0' },
      model_name: 'any',
    });
    const changed = await dataOf(
      api.patch(`/sessions/${body.data.id}`, { title: 'Renamed', model_name: null }),
    );

    expect(status).toBe(201);
    expect(body.data).toMatchObject({
      title: 'First',
      status: 'active',
      preset_id: null,
      character_binding: null,
    });
    expect(changed).toEqual({
      ...body.data,
      title: 'Renamed',
      model_name: null,
      updated_at: expect.any(Number),
    });
    expect(await dataOf(api.get(`/sessions/${changed.id}`))).toEqual(changed);
    expect((await api.post('/sessions')).status).toBe(201);
    expect(await dataOf(api.get('/sessions?sort_order=asc&limit=1'))).toEqual([changed]);
    for (const bad of [{}, { title: '' }, { status: 'gone' }, { colour: 'red' }])
      expect(await outcomeOf(api.patch(`/sessions/${changed.id}`, bad))).toEqual([400, 'validation_error']);
  });
});

describe('respond', () => {
  it('asks with the history and the state, and commits the messages and the built-in slots', async () => {
    const session = await newSession();
    const odd = 'one \0 \ud800';
    const first = await session.turn([put('mood', 'calm')], { message: odd });
    const second = await say(session, 'two');

    expect(lastQuestion()).toEqual({
      task: 'chat',
      history: [
        { role: 'user', content: odd },
        { role: 'assistant', content: first.generated_text },
      ],
      state: { [NAMESPACE]: { mood: 'calm' } },
      message: 'two',
    });
    const { body } = await session.get('/timeline?offset=1');
    expect(body.meta).toEqual({
      total: 2,
      limit: 50,
      offset: 1,
      has_more: false,
      sort_by: 'floor_no',
      sort_order: 'asc',
    });
    expect(body.data.floors).toMatchObject([
      {
        id: second.floor_id,
        floor_no: 1,
        page_count: 2,
        active_page: null,
        pages: [
          { page_no: 0, page_kind: 'input', is_active: true },
          { page_no: 1, page_kind: 'output', version: 1 },
        ],
        messages: [
          { role: 'user', content: 'two' },
          { role: 'assistant', content: 'Reply to two', content_format: 'text' },
        ],
      },
    ]);
    const shared = {
      schemaVersion: 1,
      sessionId: session.id,
      branchId: 'main',
      floorId: second.floor_id,
      runType: 'respond',
      toolExecutionIds: [],
      updatedAt: expect.any(Number),
    };
    expect(await sceneOf(session)).toEqual({
      scene: {
        ...shared,
        kind: 'first_party_scene_state',
        generatedText: 'Reply to two',
        summaries: [],
        usage: { promptTokens: 0, completionTokens: 0, totalTokens: 0 },
      },
      world: {
        ...shared,
        kind: 'first_party_world_state',
        summaryLines: [],
        worldbookId: null,
        worldbookVersion: null,
        activatedWorldbookEntryUids: [],
      },
    });
  });

  it('gives the agent the newest whole floors that fit, as a dry-run shows beforehand', async () => {
    const session = await newSession();
    const dryRun = () => dataOf(session.post('/respond/dry-run', { message: 'next' }));
    for (const message of ['1', '2', '3']) await say(session, message);
    expect((await dryRun()).assembly).toEqual({
      history_messages: 6,
      history_truncated: false,
      state_namespaces: [],
    });

    await say(session, '4');
    const shown = await dryRun();
    const { floor_id } = await say(session, 'next');
    const [turn] = await dataOf(service.admin.get(`/floors/${floor_id}/turns`));
    expect(askedHistory()).toEqual(['2', '3', '4']);
    expect(shown.messages.slice(1)).toEqual([...lastQuestion().history, { role: 'user', content: 'next' }]);
    expect(shown).toMatchObject({
      assembly: { history_truncated: true },
      available_for_reply: 128_000 - shown.token_estimate,
    });
    expect(shown.prompt_snapshot.prompt_digest).toBe(turn.provider_exchange.request_fingerprint);

    for (const message of ['x'.repeat(495), '5', '6']) await say(session, message);
    expect(askedHistory()).toEqual(['5']);
  });

  it('tells an unknown built-in slot from a hidden one', async () => {
    const session = await newSession();
    const write = (slot: string) => outcomeOf(session.respond([{ namespace: 'game_state', slot, value: 1 }]));

    expect(await write('unknown')).toEqual([404, 'session_state_slot_not_registered']);
    expect(await write('inventory')).toEqual([409, 'session_state_public_write_forbidden']);
  });
});

describe('respond/stream', () => {
  it('passes text on before the provider has finished', async () => {
    const session = await newSession();
    const held = hold();
    const response = await session.stream({ message: held.message, session_state_writes: [put('a', 1)] });
    let text = '';
    for await (const piece of response.body!.pipeThrough(new TextDecoderStream())) {
      text += piece;
      if (text.includes('event: chunk')) held.release();
    }
    const events = eventsOf(text);
    const done = events.at(-1)!.data;

    expect(response.headers.get('content-type')).toMatch(/^text\/event-stream/);
    expect(events.map(({ event }) => event).join(' ')).toMatch(/^start run (chunk ){2,}run done$/);
    expect(events[0]!.data).toEqual({ floor_id: done.floor_id, floor_no: 0, branch_id: 'main' });
    expect(events.map(({ data }) => data.chunk ?? '').join('')).toBe(done.generated_text);
    expect(valuesOf(await session.snapshot(done.floor_id))).toEqual({ a: 1 });
  });

  it('refuses bad input over HTTP, and everything later in an error event', async () => {
    const session = await newSession();
    const lastEvent = async (path: string, body: object) => {
      const { status, text } = await service.admin.post(`${path}/respond/stream`, { message: 'Hi', ...body });
      const { event, data } = eventsOf(text).at(-1)!;
      return [status, event, data.code];
    };

    expect(
      await outcomeOf(
        session.post('/respond/stream', { message: 'Hi', session_state_writes: [put('a', undefined)] }),
      ),
    ).toEqual([400, 'validation_error']);
    expect(await lastEvent('/sessions/unknown', {})).toEqual([200, 'error', 'not_found']);
    expect(await lastEvent(session.path, { message: 'fail' })).toEqual([
      200,
      'error',
      'orchestration_failed',
    ]);
    expect(
      await lastEvent(session.path, { session_state_writes: [{ ...put('a', 1), namespace: 'unknown' }] }),
    ).toEqual([200, 'error', 'session_state_namespace_not_registered']);
  });
});

describe('running a floor again', () => {
  async function twoFloors() {
    const session = await newSession();
    await say(session, 'one');
    await session.turn([put('kept', true)], { message: 'two' });
    const [first, second] = await session.timeline();
    return { session, first, second };
  }

  it('regenerates into a new floor that supersedes the old', async () => {
    const { session, first, second } = await twoFloors();
    const turn = await dataOf(session.post('/regenerate'));

    expect(turn).toMatchObject({ floor_no: 1, previous_floor_id: second.id });
    expect(turn).not.toHaveProperty('branch_id');
    expect([askedHistory(), lastQuestion().message]).toEqual([['one'], 'two']);
    expect((await session.timeline()).map(({ id }) => id)).toEqual([first.id, turn.floor_id]);
    expect((await session.floors()).slice(1)).toMatchObject([
      {
        id: second.id,
        state: 'committed',
        superseded_by_floor_id: turn.floor_id,
        superseded_at: expect.any(Number),
      },
      { parent_floor_id: second.id, superseded_at: null },
    ]);
    expect((await sceneOf(session)).scene.runType).toBe('regenerate_page');
    for (const action of ['retry', 'branch'])
      expect(await outcomeOf(service.admin.post(`/floors/${second.id}/${action}`))).toEqual([
        409,
        'invalid_state',
      ]);
    await say(session, 'three');
    expect(askedHistory()).toEqual(['one', 'two']);
  });

  it('retries under the same id', async () => {
    const { session, first } = await twoFloors();
    const turn = await dataOf(service.admin.post(`/floors/${first.id}/retry`));
    const [retried] = await session.timeline();

    expect(turn).toMatchObject({ floor_id: first.id, floor_no: 0, branch_id: 'main' });
    expect([askedHistory(), lastQuestion().message]).toEqual([[], 'one']);
    expect(retried.pages).toMatchObject([first.pages[0], { version: 2 }]);
    expect((await sceneOf(session)).scene.runType).toBe('retry_turn');
  });

  it('edits onto a new branch', async () => {
    const { session, second } = await twoFloors();
    const edit = (message: any, body: object = {}) =>
      service.admin.post(`/messages/${message.id}/edit-and-regenerate`, { content: 'other', ...body });
    const turn = await dataOf(edit(second.messages[0]));

    expect(turn).toMatchObject({
      floor_no: 2,
      branch_id: expect.stringMatching(/^branch-.{8}$/),
      source_floor_id: second.id,
      source_message_id: second.messages[0].id,
    });
    expect([askedHistory(), lastQuestion().message]).toEqual([['one'], 'other']);
    expect((await sceneOf(session, turn.branch_id)).scene.runType).toBe('edit_and_regenerate');
    expect(await outcomeOf(edit(second.messages[0], { branch_id: turn.branch_id }))).toEqual([
      409,
      'branch_exists',
    ]);
    expect(await outcomeOf(edit(second.messages[1]))).toEqual([400, 'invalid_message_role']);
  });

  it('has nothing to regenerate in a new session', async () => {
    expect(await outcomeOf((await newSession()).post('/regenerate'))).toEqual([
      404,
      'no_floor_to_regenerate',
    ]);
  });

  it('forks where a branch was prepared, with the history and state of that floor', async () => {
    const { session, first, second } = await twoFloors();
    const prepare = (body?: object) => service.admin.post(`/floors/${first.id}/branch`, body);
    const { status, body } = await prepare({ branch_id: 'what-if' });

    expect([status, body.data]).toEqual([
      201,
      { branch_id: 'what-if', source_floor_id: first.id, source_floor_no: 0, session_id: session.id },
    ]);
    for (const branch_id of ['main', 'what-if'])
      expect(await outcomeOf(prepare({ branch_id }))).toEqual([409, 'branch_exists']);
    expect(await outcomeOf(session.respond([], { branch_id: 'new', source_floor_id: 'unknown' }))).toEqual([
      404,
      'source_floor_not_found',
    ]);
    const fork = await say(session, 'instead', { branch_id: 'what-if' });
    expect([askedHistory(), lastQuestion().state]).toEqual([['one'], {}]);
    expect(await session.read('/branches')).toMatchObject([
      {
        branch_id: 'what-if',
        floor_count: 1,
        latest_floor_no: 1,
        latest_floor_id: fork.floor_id,
        latest_state: 'committed',
      },
      { branch_id: 'main', floor_count: 2, latest_floor_id: second.id },
    ]);
    expect(
      await dataOf(service.admin.get(`/floors?session_id=${session.id}&branch_id=what-if&state=committed`)),
    ).toEqual([await dataOf(service.admin.get(`/floors/${fork.floor_id}`))]);
  });
});

describe("a turn's journal", () => {
  it('is read by its owner with the debug permission, audited, until it expires', async () => {
    const session = await newSession();
    const { floor_id } = await say(session, 'one');
    await service.admin.post(`/floors/${floor_id}/retry`);
    const journal = `/floors/${floor_id}/journal`;
    const turns = await dataOf(service.admin.get(`/floors/${floor_id}/turns`));
    const records = await dataOf(service.admin.get(`${journal}?turn_id=${turns[0].id}`));

    expect(turns).toMatchObject(
      ['respond', 'retry_turn'].map((run_type) => ({
        run_type,
        status: 'committed',
        provider_exchange: { outcome: 'succeeded' },
      })),
    );
    expect(records.at(-1)).toMatchObject({
      record_type: 'FINAL_ANSWER',
      raw_content: 'Reply to one',
      execution_id: turns[0].id,
    });
    expect((await dataOf(service.admin.get(journal)))[0].execution_id).toBe(turns[1].id);
    expect(await outcomeOf((await service.admin.newCaller('admin')).get(journal))).toEqual([
      403,
      'forbidden',
    ]);
    await service.db.tamper(`DELETE FROM provider_attempts WHERE subject_id = '${floor_id}'`);
    expect(await outcomeOf(service.admin.get(journal))).toEqual([
      503,
      'SUPERAGENT_RESPONSE_JOURNAL_UNAVAILABLE',
    ]);
    await service.db.sql(`UPDATE turns SET retain_until = started_at WHERE floor_id = $1`, [floor_id]);
    expect(await outcomeOf(service.admin.get(journal))).toEqual([410, 'journal_expired']);
    expect(
      (await service.admin.auditOf(floor_id)).map(({ action, outcome }) => `${action} ${outcome}`),
    ).toEqual([
      'turn_exchange.read served',
      ...['served', 'served', 'denied', 'failed', 'denied'].map((outcome) => `turn_journal.read ${outcome}`),
    ]);
  });
});

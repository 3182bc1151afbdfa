import { spawnAgentbus } from '../../support/agentbus-process.js';
import { ApiClient } from '../../support/api-client.js';
import { eventually } from '../../support/eventually.js';
import {
  dataOf,
  eventsOf,
  outcomeOf,
  put,
  type SessionClient,
  useChatService,
  valuesOf,
} from '../../support/session-client.js';
import { ADMIN_KEY } from '../../support/test-service.js';

const WRITES = [put('lost', true)];

const failedFloor = (session: SessionClient) =>
  eventually(async () => (await session.floors()).find(({ state }) => state === 'failed'));
const turnsOf = (session: SessionClient, floor: any) => dataOf(session.api.get(`/floors/${floor.id}/turns`));

async function expectNothingAppliedAndBranchFree(session: SessionClient) {
  expect(await session.mutations('status=applied')).toEqual([]);
  expect([
    await session.resolve(),
    await session.read('/session-state/live'),
    await session.timeline(),
  ]).toEqual([[], [], []]);
  expect((await eventually(() => session.turn())).floor_no).toBe(0);
}

describe('a turn that does not commit', () => {
  const { service, provider, newSession, hold } = useChatService();

  async function heldTurn(session: SessionClient) {
    const held = hold();
    const turn = session.respond(WRITES, { message: held.message });
    turn.catch(() => undefined);
    await held.reached();
    return { turn, release: held.release };
  }

  it('fails with its agent', async () => {
    const session = await newSession();
    const { status, body } = await session.respond(WRITES, { message: 'fail' });
    const floor = await failedFloor(session);

    expect([status, body.error.code]).toEqual([500, 'orchestration_failed']);
    expect(body.error.details).toMatchObject({ cause: 'SUPERAGENT_REQUEST_REJECTED', floor_id: floor.id });
    expect(await session.mutations()).toEqual([]);
    expect(await outcomeOf(service.admin.post(`/floors/${floor.id}/retry`))).toEqual([409, 'invalid_state']);
    await expectNothingAppliedAndBranchFree(session);
  });

  it.each(['respond', 'respond/stream'])(
    "loses its client in %s, and cancels the provider's run",
    async (route) => {
      const session = await newSession();
      const [held, client, cancels] = [hold(), new AbortController(), provider.callsFor('cancel').length];
      const answer = fetch(`${service.url}${session.path}/${route}`, {
        method: 'POST',
        headers: { 'x-api-key': ADMIN_KEY, 'content-type': 'application/json' },
        body: JSON.stringify({ message: held.message, session_state_writes: WRITES }),
        signal: client.signal,
      }).then((response) => response.text());
      await held.reached();
      const [floor] = await session.floors();
      await eventually(
        async () =>
          (await dataOf(service.admin.get(`/floors/${floor.id}/journal?record_type=SSE_EVENT`))).length,
      );
      client.abort();

      await expect(answer).rejects.toMatchObject({ name: 'AbortError' });
      expect(await turnsOf(session, await failedFloor(session))).toMatchObject([
        { error_code: 'generation_cancelled', provider_exchange: { outcome: 'cancelled' } },
      ]);
      expect(provider.callsFor('cancel').length).toBe(cancels + 1);
      await expectNothingAppliedAndBranchFree(session);
    },
  );

  it('fails to commit, and logs its writes as discarded; a retried floor stays as it was', async () => {
    const [session, retried] = [await newSession(), await newSession()];
    const { floor_id } = await retried.turn([put('kept', 1)]);
    const timeline = await retried.timeline();
    await service.db.sql(
      `CREATE TRIGGER broken BEFORE INSERT ON state_snapshot_changes EXECUTE FUNCTION refuse_change()`,
    );
    const outcomes = [
      await outcomeOf(session.respond(WRITES)),
      await outcomeOf(service.admin.post(`/floors/${floor_id}/retry`, { session_state_writes: WRITES })),
    ];
    await service.db.sql(`DROP TRIGGER broken ON state_snapshot_changes`);

    expect(outcomes).toEqual(Array(2).fill([500, 'turn_commit_failed']));
    expect(await session.mutations('target_slot=lost')).toMatchObject([
      { status: 'discarded', discard_reason: 'turn_commit_failed' },
    ]);
    await expectNothingAppliedAndBranchFree(session);
    expect([await retried.timeline(), valuesOf(await retried.snapshot(floor_id))]).toEqual([
      timeline,
      { kept: 1 },
    ]);
  });

  it('finds its session archived', async () => {
    const session = await newSession();
    const { turn, release } = await heldTurn(session);
    await service.admin.patch(session.path, { status: 'archived' });
    release();

    expect(await outcomeOf(turn)).toEqual([409, 'session_archived']);
    await service.admin.patch(session.path, { status: 'active' });
    await expectNothingAppliedAndBranchFree(session);
  });

  it('loses the connection that holds its lock', async () => {
    const session = await newSession();
    const { turn } = await heldTurn(session);
    await service.db.sql(
      `SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = current_database() AND application_name = 'agentbus-turn-locks'`,
    );

    expect(await outcomeOf(turn)).toEqual([409, 'commit_conflict']);
    await expectNothingAppliedAndBranchFree(session);
  });

  it('was taken over without noticing', async () => {
    const session = await newSession();
    const { turn, release } = await heldTurn(session);
    await service.db.sql(`UPDATE turns SET status = 'failed' WHERE status = 'running'`);
    release();

    expect(await outcomeOf(turn)).toEqual([409, 'commit_conflict']);
    await expectNothingAppliedAndBranchFree(session);
  });

  it('dies with another instance, which held the branch until then', async () => {
    const other = spawnAgentbus(['serve'], { ...service.env, RUN_WORKER: 'false' });
    try {
      const api = new ApiClient(await other.url(), ADMIN_KEY);
      const [resumed, untouched] = [await newSession(), await newSession()];
      for (const session of [resumed, untouched]) await heldTurn(session.through(api));
      expect(await outcomeOf(resumed.respond())).toEqual([409, 'generation_conflict']);
      await other.kill('SIGKILL');

      await expectNothingAppliedAndBranchFree(resumed);
      for (const session of [resumed, untouched]) {
        expect(await turnsOf(session, await failedFloor(session))).toMatchObject([
          { error_code: 'generation_interrupted', provider_exchange: { outcome: 'interrupted' } },
        ]);
      }
    } finally {
      await other.kill('SIGKILL');
    }
  });

  it('holds no pooled connection: 200 slow streams run on a pool of 20', async () => {
    const session = await newSession();
    const held = hold();
    const streams = Array.from({ length: 200 }, async (_, index) =>
      (await session.stream({ message: held.message, branch_id: `branch-${index}` })).text(),
    );
    await held.reached(200);

    expect((await session.write('meanwhile', 1)).status).toBe(200);
    held.release();
    expect((await Promise.all(streams)).map((text) => eventsOf(text).at(-1)!.event)).toEqual(
      Array(200).fill('done'),
    );
  });
});

describe('with a short agent timeout', () => {
  const { newSession, hold } = useChatService({ CHAT_AGENT_TIMEOUT_MS: '200' });

  it('answers 504', async () => {
    const session = await newSession();

    expect(await outcomeOf(session.respond(WRITES, { message: hold().message }))).toEqual([
      504,
      'generation_timeout',
    ]);
    expect([await session.mutations(), await session.floors()]).toMatchObject([[], [{ state: 'failed' }]]);
  });
});

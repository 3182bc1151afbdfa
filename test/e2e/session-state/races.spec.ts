import { eventually } from '../../support/eventually.js';
import { dataOf, eventsOf, outcomeOf, put, useChatService, valuesOf } from '../../support/session-client.js';

const { service, newSession, hold } = useChatService({ PURGE_INTERVAL_SECONDS: '1' });
const times = <T>(count: number, start: (index: number) => Promise<T>) =>
  Promise.all(Array.from({ length: count }, (_, index) => start(index)));

describe('races', () => {
  it('logs 50 writers on one slot, and leaves the head at the last', async () => {
    const session = await newSession();
    const written = await times(50, (index) => dataOf(session.write('shared', index)));
    const log = await session.mutations();

    expect(written.map(({ value }) => value)).toEqual([...Array(50).keys()]);
    expect(new Set(log.map(({ created_at }) => created_at)).size).toBe(50);
    expect(await session.resolve()).toEqual(
      written.filter((each) => each.source_mutation_ids[0] === log.at(-1).id),
    );
  });

  it('gives each of many readers at once its own answer', async () => {
    const stranger = await service.admin.newCaller('stranger');
    const sessions = await times(5, () => newSession());
    for (const session of sessions) await session.write('id', session.id);
    const answers = await times(60, (index) =>
      sessions[index % 5]!.through(index % 3 ? service.admin : stranger).get('/state/resolve?branch_id=main'),
    );

    expect(answers.map(({ status, body }) => body.data?.at(-1).value ?? status)).toEqual(
      answers.map((_, index) => (index % 3 ? sessions[index % 5]!.id : 404)),
    );
  });

  it('runs one turn on a branch at a time, beside turns on other branches', async () => {
    const session = await newSession();
    const held = hold();
    const first = session.turn([put('by', 'first')], { message: held.message });
    await held.reached();

    expect(await outcomeOf(session.respond([put('by', 'second')]))).toEqual([409, 'generation_conflict']);
    await session.turn([put('by', 'other')], { branch_id: 'other' });
    held.release();
    await first;
    expect(valuesOf(await session.resolve())).toEqual({ by: 'first' });
    expect((await session.turn()).floor_no).toBe(1);
  });

  it('numbers the floors without a gap when turns start together', async () => {
    const session = await newSession();
    const answers = await times(20, () => session.respond());
    const committed = answers.filter(({ status }) => status === 200).length;

    expect(answers.filter(({ body }) => body.error?.code === 'generation_conflict')).toHaveLength(
      20 - committed,
    );
    expect(committed).toBeGreaterThan(0);
    expect((await session.floors()).map(({ floor_no }) => floor_no)).toEqual([...Array(committed).keys()]);
  });

  it('takes a direct write during a turn into its snapshot, unless the turn writes that slot', async () => {
    const session = await newSession();
    await session.turn();
    const held = hold();
    const turn = session.turn([put('both', 'turn')], { message: held.message });
    await held.reached();
    await session.write('both', 'direct');
    await session.write('only', 'direct');

    expect(valuesOf(await session.resolve())).toEqual({ both: 'direct', only: 'direct' });
    held.release();
    expect(valuesOf(await session.snapshot((await turn).floor_id))).toEqual({ both: 'turn', only: 'direct' });
    expect(valuesOf(await session.resolve())).toEqual({ both: 'turn', only: 'direct' });
  });
});

describe('expected_mutation_id', () => {
  it('lets one of the writers that read the same head through', async () => {
    const session = await newSession();
    const [expected_mutation_id] = (await dataOf(session.write('count', 0, { expected_mutation_id: null })))
      .source_mutation_ids;
    const answers = await times(20, (index) => session.write('count', index + 1, { expected_mutation_id }));
    const [head] = await session.resolve();
    const refused = answers.filter(({ status }) => status === 409);

    expect(refused).toHaveLength(19);
    expect(refused[0]!.body.error).toMatchObject({
      code: 'session_state_head_moved',
      details: { current_mutation_id: head.source_mutation_ids[0] },
    });
    for (const stale of [expected_mutation_id, null, 'unknown'])
      expect((await session.delete('count', { expected_mutation_id: stale })).status).toBe(409);
    expect(
      (await session.delete('count', { expected_mutation_id: head.source_mutation_ids[0] })).status,
    ).toBe(200);
  });

  it('takes the id that a fork inherited, since that is what resolve shows', async () => {
    const session = await newSession();
    await session.turn([put('count', 1)]);
    await session.turn([], { branch_id: 'fork' });
    const [expected_mutation_id] = (await session.resolve('fork'))[0].source_mutation_ids;
    const write = () => session.write('count', 2, { branch_id: 'fork', expected_mutation_id });

    expect([(await write()).status, (await write()).status]).toEqual([200, 409]);
  });
});

describe('Idempotency-Key', () => {
  it('applies a write once, and keeps returning its result', async () => {
    const session = await newSession();
    const results = await times(10, () => dataOf(session.withKey('one').write('a', { x: '\0', y: 2 })));
    await session.write('a', 'later');
    results.push(await dataOf(session.withKey('one').write('a', { y: 2, x: '\0' })));

    expect(results).toEqual(Array(11).fill(results[0]));
    expect(await session.mutations()).toHaveLength(2);
    expect(valuesOf(await session.resolve())).toEqual({ a: 'later' });
  });

  it('belongs to one request in one session, and a failure leaves it free', async () => {
    const [session, other] = [(await newSession()).withKey('one'), (await newSession()).withKey('one')];
    expect((await session.write('a', 1, { namespace: 'unknown' })).status).toBe(404);
    expect((await session.respond([], { message: 'fail' })).status).toBe(500);
    await dataOf(session.write('a', 1));

    for (const different of [() => session.write('a', 2), () => session.delete('a'), () => session.respond()])
      expect(await outcomeOf(different())).toEqual([409, 'idempotency_key_reused']);
    expect((await dataOf(other.write('a', 2))).value).toBe(2);
    expect(await outcomeOf(session.withKey('k'.repeat(256)).write('a', 1))).toEqual([
      400,
      'validation_error',
    ]);
  });

  it('has repeats of a running turn wait for its result', async () => {
    const session = await newSession();
    const held = hold();
    const turns = times(5, () => session.withKey('turn').turn([put('a', 1)], { message: held.message }));
    await held.reached();
    held.release();

    expect(await turns).toEqual(Array(5).fill((await turns)[0]));
    expect([held.calls().length, (await session.floors()).length]).toEqual([1, 1]);
  });

  it('repeats every kind of turn without running it', async () => {
    const session = await newSession();
    const { floor_id } = await session.turn();
    const [{ messages }] = await session.timeline();
    const requests = {
      [`/floors/${floor_id}/retry`]: {},
      [`/messages/${messages[0].id}/edit-and-regenerate`]: { content: 'Again' },
      [`${session.path}/regenerate`]: {},
      [`${session.path}/respond/stream`]: { message: 'Go' },
    };
    for (const [path, body] of Object.entries(requests)) {
      const send = async () => {
        const answer = await service.admin.post(path, body, { 'idempotency-key': path });
        return answer.body?.data ?? eventsOf(answer.text).at(-1)!.data;
      };
      const first = await send();
      expect([first.final_state, await send()]).toEqual(['committed', first]);
    }
    expect(await session.mutations('target_slot=scene')).toHaveLength(5);
  });

  it('expires', async () => {
    const session = (await newSession()).withKey('old');
    await session.write('a', 1);
    await service.db.sql(`UPDATE idempotency_records SET expires_at = now() WHERE key = 'old'`);

    await eventually(
      async () => (await service.db.sql(`SELECT FROM idempotency_records WHERE key = 'old'`)).length === 0,
    );
    expect((await session.write('a', 2)).status).toBe(200);
  });
});

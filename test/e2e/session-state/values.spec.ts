import { randomBytes } from 'node:crypto';
import {
  dataOf,
  drop,
  NAMESPACE,
  outcomeOf,
  OWNER,
  put,
  useChatService,
  valuesOf,
} from '../../support/session-client.js';

const { service, newSession, lastQuestion } = useChatService();
const INVALID = [400, 'validation_error'];
const bodyWith = (value: string) =>
  `{"branch_id":"main","namespace":"${NAMESPACE}","slot":"raw","value":${value}}`;

describe('values', () => {
  const ODD_VALUES = [
    'null',
    'false',
    '""',
    '"a\\u0000b"',
    '"\\ud800 alone"',
    '[[],[1,"2"],null]',
    '"{a,b}"',
    '{"constructor":{"prototype":1},"__proto__":{"x":1},"toJSON":2,"\\u0000":"\\udc00"}',
    '{"z":1,"a":2}',
    '[9007199254740991,1e+300,0.1,5e-324]',
    '"ห้อง 房间 🛏"',
  ];

  it.each(ODD_VALUES)('gives %s back as it went in, on every path', async (text) => {
    const session = await newSession();
    const written = await dataOf(session.post('/state/values/write', bodyWith(text)));
    const { floor_id } = await session.turn([put('turn', JSON.parse(text))]);
    const [diff] = await session.read(
      `/state/diff?floor_id=${floor_id}&against=live&branch_id=main&namespace=${NAMESPACE}`,
    );
    const { payload } = await session.read(`/session-state/mutations/${written.source_mutation_ids[0]}`);
    const rows = [written, payload, ...(await session.resolve()), ...(await session.snapshot(floor_id))];

    expect(rows.map(({ present, value }) => [present, JSON.stringify(value)])).toEqual(
      Array(6).fill([true, text]),
    );
    expect(
      [diff.left_value, diff.right_value, lastQuestion().state[NAMESPACE].raw].map((value) =>
        JSON.stringify(value),
      ),
    ).toEqual([text, text, text]);
  });

  it.each([
    '9007199254740993',
    '1e400',
    '0.1234567890123456789012',
    '['.repeat(100_000) + ']'.repeat(100_000),
  ])('refuses what it could not keep (%#)', async (text) => {
    const session = await newSession();
    expect(await outcomeOf(session.post('/state/values/write', bodyWith(text)))).toEqual(INVALID);
    expect(await session.mutations()).toEqual([]);
  });

  it('refuses a payload past its budget, and a body past 8 MB', async () => {
    const session = await newSession();
    const largest = 'x'.repeat(1_048_576 - '{"present":true,"value":""}'.length);

    expect((await session.write('big', largest)).status).toBe(200);
    expect(await outcomeOf(session.write('big', `${largest}x`))).toEqual([
      409,
      'session_state_payload_too_large',
    ]);
    expect(await outcomeOf(session.respond([put('big', `${largest}x`)]))).toEqual([
      409,
      'session_state_payload_too_large',
    ]);
    expect(await outcomeOf(session.write('big', largest.repeat(9)))).toEqual([413, 'payload_too_large']);
  });

  it('keeps any slot name, and reads it from a path', async () => {
    const session = await newSession();
    const slots = ['__proto__', 'constructor', 'a/b?c#d%', `"'\\{,}`, '🛏'.repeat(256)];
    for (const slot of slots) await dataOf(session.write(slot, slot));
    await session.turn();

    expect(Object.keys(lastQuestion().state[NAMESPACE]).sort()).toEqual(slots.toSorted());
    for (const slot of slots) {
      const path = `/session-state/live/${NAMESPACE}/${encodeURIComponent(slot)}?branch_id=main`;
      expect((await session.read(path)).value).toBe(slot);
    }
  });

  it('stores a value once, however many snapshots hold it', async () => {
    const session = await newSession();
    await session.turn(
      Array.from({ length: 50 }, (_, index) => put(`slot-${index}`, randomBytes(100).toString('hex'))),
    );
    const pointers = async () => (await service.db.sql('SELECT FROM state_snapshot_changes')).length;
    const before = await pointers();
    let floorId = '';
    for (let count = 0; count < 10; count++) floorId = (await session.turn([put('slot-0', count)])).floor_id;

    // scene, world and the one slot that changed.
    expect((await pointers()) - before).toBe(10 * 3);
    expect(Object.keys(valuesOf(await session.snapshot(floorId)))).toHaveLength(50);
  });
});

describe('names and filters', () => {
  it('refuses reserved, repeated and malformed namespaces', async () => {
    const session = await newSession();
    for (const name of ['game_state', 'game_state.mine'])
      expect(await outcomeOf(session.register(name))).toEqual([409, 'session_state_namespace_reserved']);
    expect(await outcomeOf(session.register(NAMESPACE))).toEqual([
      409,
      'session_state_namespace_already_registered',
    ]);
    for (const name of ['', 'Upper', '1st', 'a..b', 'a.', 'a-b', 'a\n', 'a'.repeat(129)])
      expect(await outcomeOf(session.register(name))).toEqual(INVALID);
    expect(
      await outcomeOf(
        session.post('/state/namespaces', { ...OWNER, namespace: 'a', logical_owner_id: '-x' }),
      ),
    ).toEqual(INVALID);
    expect((await session.register('game_states.a1')).status).toBe(201);
  });

  it('needs a value to write, and takes none to delete', async () => {
    const session = await newSession();
    expect(await outcomeOf(session.write('a', undefined))).toEqual(INVALID);
    expect(await outcomeOf(session.write('a\0', 1))).toEqual(INVALID);
    expect(await outcomeOf(session.delete('a', { value: 1 }))).toEqual(INVALID);
  });

  it('gives a row for a built-in slot that has no record yet, and none for a filter that matches nothing', async () => {
    const session = await newSession();
    const resolve = (filter: string) => session.get(`/state/resolve?branch_id=main&${filter}`);

    expect(await dataOf(resolve(''))).toMatchObject(
      ['scene', 'world'].map((slot) => ({
        slot,
        source: 'none',
        present: false,
        value: null,
        floor_id: null,
        updated_at: null,
      })),
    );
    await session.turn([put('a', 1), put('b', 2)]);
    expect(await dataOf(resolve(`namespace=${NAMESPACE}&slot=b`))).toMatchObject([{ value: 2 }]);
    for (const filter of [
      'namespace=unknown',
      'namespace=game_state&slot=combat',
      `namespace=${NAMESPACE}&slot=c`,
    ])
      expect(await dataOf(resolve(filter))).toEqual([]);
  });

  it('refuses a query that lacks a part, and finds no floor of another session', async () => {
    const [session, other] = [await newSession(), await newSession()];
    const [own, foreign] = [(await session.turn()).floor_id, (await other.turn()).floor_id];

    for (const path of [
      'resolve',
      'resolve?branch_id=main&slot=a',
      `floors/${own}/snapshot?slot=a`,
      `diff?floor_id=${own}&against=live`,
      `diff?floor_id=${own}&against=${own}`,
    ])
      expect(await outcomeOf(session.get(`/state/${path}`))).toEqual(INVALID);
    for (const id of [foreign, 'no-such-floor']) {
      for (const path of [
        `resolve?branch_id=main&source_floor_id=${id}`,
        `floors/${id}/snapshot`,
        `diff?floor_id=${id}&against=floor:${own}`,
        `diff?floor_id=${own}&against=floor:${id}`,
      ])
        expect(await outcomeOf(session.get(`/state/${path}`))).toEqual([404, 'not_found']);
    }
    expect(await outcomeOf(service.admin.get('/sessions/%00/state/resolve?branch_id=main'))).toEqual([
      404,
      'not_found',
    ]);
  });

  it('reads an archived session, and writes nothing to it', async () => {
    const session = await newSession();
    await session.write('a', 1);
    await dataOf(service.admin.patch(session.path, { status: 'archived' }));

    for (const change of [session.register('more'), session.write('a', 2), session.delete('a')])
      expect(await outcomeOf(change)).toEqual([409, 'session_state_host_archived']);
    expect(await outcomeOf(session.respond([drop('a')]))).toEqual([409, 'session_archived']);
    expect(valuesOf(await session.resolve())).toEqual({ a: 1 });
  });
});

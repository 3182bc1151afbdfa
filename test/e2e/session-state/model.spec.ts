import fc from 'fast-check';
import {
  dataOf,
  drop,
  NAMESPACE,
  outcomeOf,
  put,
  type SessionClient,
  useChatService,
} from '../../support/session-client.js';
import { type ModelFloor, StateModel, type Write } from '../../support/state-model.js';

const { newSession } = useChatService();

const BRANCHES = ['main', 'main', 'left', 'right'];
const KINDS = [
  'write',
  'write',
  'turn',
  'turn',
  'turn',
  'failed turn',
  'fork',
  'retry',
  'regenerate',
  'edit',
] as const;

const anyWrite = fc.record({
  slot: fc.constantFrom('a', 'b', 'c', 'constructor', '__proto__', 'x/y z'),
  value: fc.constantFrom<unknown>(undefined, undefined, null, 0, 'text', [1], { x: 1, y: 2 }, { y: 2, x: 1 }),
});
const anyStep = fc.record({
  kind: fc.constantFrom(...KINDS),
  branch: fc.constantFrom(...BRANCHES),
  write: anyWrite,
  writes: fc.array(anyWrite, { maxLength: 2 }),
  picks: fc.tuple(fc.nat(1000), fc.nat(1000)),
});
type Step = typeof anyStep extends fc.Arbitrary<infer Value> ? Value : never;

const onWire = ({ slot, value }: Write) => (value === undefined ? drop(slot) : put(slot, value));
const pick = <Item>(items: Item[], index: number) => items[index % items.length];

async function play(session: SessionClient, model: StateModel, { kind, branch, write, writes, picks }: Step) {
  const body = { session_state_writes: writes.map(onWire) };
  const target = pick(
    model.floors.filter((floor) => !floor.superseded),
    picks[0],
  );
  const add = (turn: any, branchId: string, no: number, parent: ModelFloor | null) => {
    expect(turn.floor_no).toBe(no);
    model.addFloor(turn.floor_id, branchId, no, parent, writes);
  };

  if (kind === 'write') {
    const on = { branch_id: branch };
    await dataOf(
      write.value === undefined ? session.delete(write.slot, on) : session.write(write.slot, write.value, on),
    );
    model.apply(branch, [write]);
  } else if (kind === 'failed turn') {
    const failed = session.respond(body.session_state_writes, { message: 'fail', branch_id: branch });
    expect(await outcomeOf(failed)).toEqual([500, 'orchestration_failed']);
  } else if (kind === 'retry' && target) {
    expect((await dataOf(session.api.post(`/floors/${target.id}/retry`, body))).floor_id).toBe(target.id);
    model.commit(target, writes);
  } else if (kind === 'regenerate' && model.latest('main')) {
    const old = model.latest('main')!;
    old.superseded = true;
    add(await dataOf(session.post('/regenerate', body)), 'main', old.no, old);
  } else if (kind === 'edit' && target) {
    const { messages } = (await session.timeline(target.branch)).find(({ id }) => id === target.id);
    const turn = await dataOf(
      session.api.post(`/messages/${messages[0].id}/edit-and-regenerate`, { ...body, content: 'Or not.' }),
    );
    add(turn, turn.branch_id, target.no + 1, target);
  } else {
    const [branchId, source] = kind === 'fork' ? [`fork-${picks[1] % 4}`, target] : [branch, undefined];
    const parent = model.latest(branchId) ?? source ?? model.latest('main');
    const turn = await session.turn(body.session_state_writes, {
      branch_id: branchId,
      source_floor_id: source?.id,
    });
    add(turn, branchId, parent ? parent.no + 1 : 0, parent);
  }
}

async function expectAgreement(session: SessionClient, model: StateModel, { branch, picks }: Step) {
  const [own, observed] = [`namespace=${NAMESPACE}`, `state_namespace=${NAMESPACE}`];
  const log = await session.mutations(observed);
  expect(log).toMatchObject(
    model.log.map((each) => ({
      branch_id: each.branch,
      target_slot: each.slot,
      source_floor_id: each.floorId,
      status: 'applied',
      payload_present: each.entry.present,
    })),
  );
  const row = (slot: string, { mutation, ...fields }: any) => ({
    slot,
    ...fields,
    source_mutation_ids: mutation === null ? [] : [log[mutation].id],
  });
  const agree = async (path: string, rows: object[]) =>
    expect(await dataOf(session.api.get(path))).toMatchObject(rows);
  const resolved = (branchId: string, source?: ModelFloor) =>
    model.slots.map((slot) => row(slot, model.resolve(branchId, slot, source)));

  const branches = [...new Set([...BRANCHES, ...model.floors.map((floor) => floor.branch)])].sort();
  const heads = model.slots.flatMap((slot) =>
    branches.flatMap((branchId) => model.head(branchId, slot) ?? []),
  );
  await Promise.all([
    ...branches.map((branchId) =>
      agree(`${session.path}/state/resolve?branch_id=${branchId}&${own}`, resolved(branchId)),
    ),
    agree(
      `${session.path}/session-state/live?${observed}`,
      heads.map((head) => ({
        slot: head.slot,
        branch_id: head.branch,
        last_mutation_id: log[head.entry.mutation!].id,
      })),
    ),
  ]);

  const [floor, other] = picks.map((index) => pick(model.floors, index));
  if (!floor || !other) return;
  const at = (which: ModelFloor) => (slot: string) => model.recorded(which, slot);
  const againstLive = model.diff((slot) => model.live(branch, slot, floor), at(floor));
  const snapshotOf = (which: ModelFloor) =>
    model.slots.map((slot) =>
      row(slot, at(which)(slot) ?? { present: false, value: null, mutation: null, committed_at: null }),
    );
  const [state, observation] = [`${session.path}/state`, `/floors/${floor.id}/session-state`];
  await Promise.all([
    ...[floor, other, model.floors.at(-1)!].map((which) =>
      agree(`${state}/floors/${which.id}/snapshot?${own}`, snapshotOf(which)),
    ),
    agree(`${state}/resolve?branch_id=${branch}&source_floor_id=${floor.id}&${own}`, resolved(branch, floor)),
    agree(`${state}/diff?floor_id=${floor.id}&against=live&branch_id=${branch}&${own}`, againstLive),
    agree(
      `${state}/diff?floor_id=${floor.id}&against=floor:${other.id}&${own}`,
      model.diff(at(other), at(floor)),
    ),
    agree(
      `${observation}/diff?against=live&branch_id=${branch}&include_values=true&${observed}`,
      againstLive,
    ),
    agree(
      `${observation}/diff?against=floor:${other.id}&include_values=true&${observed}`,
      model.diff(at(floor), at(other)),
    ),
    agree(
      `${observation}/snapshots?${observed}`,
      [...floor.snapshot].map(([slot, { present, mutation }]) => row(slot, { present, mutation })),
    ),
  ]);
}

it.each([1, 2, 3, 4, 5])(
  'agrees with a plain model after each of 40 random steps (seed %i)',
  async (seed) => {
    const session = await newSession();
    const model = new StateModel();
    for (const step of fc.sample(anyStep, { seed, numRuns: 40, unbiased: true })) {
      await play(session, model, step);
      await expectAgreement(session, model, step);
    }
    expect(model.floors.length).toBeGreaterThan(10);
  },
);

import { isDeepStrictEqual } from 'node:util';
import {
  type ChecklistRun,
  type Exchange,
  has,
  lists,
  objectOf,
  recordsIn,
  rowsOf,
} from './checklist-run.js';
import { tryNegativePaths } from './negative-paths.js';

const MESSAGE = 'Continue the quest.';
const ALLY = { slot: 'companion', present: true, value: { mood: 'ally' } };
const TRUSTED = { slot: 'companion', present: true, value: { mood: 'trusted' } };
const DELETED = { slot: 'expired_hint', present: false };

const resolve = (run: ChecklistRun): Promise<Exchange> =>
  run.call(`${run.session}/state/resolve?branch_id=main&namespace=${run.namespace}`);

function slotsIn(discovery: Exchange, namespace: string): unknown[] | undefined {
  const found = rowsOf(discovery).find((row) => row.namespace === namespace);
  return found && recordsIn(found.slots).map(({ slot }) => slot);
}

async function register(run: ChecklistRun): Promise<void> {
  const { namespace } = run;
  const request = { namespace, logical_owner_type: 'plugin', logical_owner_id: 'quest-plugin' };
  const answer = await run.call(`${run.session}/state/namespaces`, request);
  run.check(
    'registers',
    '201, a custom namespace with no slots',
    answer,
    has(objectOf(answer, 201), { namespace, owner_kind: 'custom', slots: [] }),
  );
}

async function discover(run: ChecklistRun): Promise<void> {
  const answer = await run.call(`${run.session}/state/namespaces`);
  run.check('registers', 'the new namespace is listed', answer, slotsIn(answer, run.namespace) !== undefined);
  run.check(
    'boundary',
    'game_state shows scene and world, and nothing else',
    answer,
    isDeepStrictEqual(slotsIn(answer, 'game_state')?.sort(), ['scene', 'world']),
  );
}

async function writeDirectly(run: ChecklistRun): Promise<void> {
  const request = { branch_id: 'main', namespace: run.namespace, slot: ALLY.slot, value: ALLY.value };
  const answer = await run.call(`${run.session}/state/values/write`, request);
  run.records.direct_write = answer;
  run.check('directWrite', '200, with the value', answer, has(objectOf(answer), ALLY));
}

async function resolveDirectWrite(run: ChecklistRun): Promise<void> {
  const resolved = await resolve(run);
  run.check(
    'directWrite',
    'the value resolves from the live head',
    resolved,
    lists(resolved, { ...ALLY, source: 'live_head' }),
  );
  const discovery = await run.call(`${run.session}/state/namespaces`);
  run.check(
    'directWrite',
    'the slot is now listed',
    discovery,
    slotsIn(discovery, run.namespace)?.includes(ALLY.slot) === true,
  );
}

async function writeInTurn(run: ChecklistRun): Promise<void> {
  const turn = async (expects: string, request: object): Promise<string> => {
    const answer = await run.call(`${run.session}/respond`, { message: MESSAGE, ...request });
    const { floor_id, final_state } = objectOf(answer);
    run.records.turn_write = answer;
    run.check('turnWrite', expects, answer, final_state === 'committed' && typeof floor_id === 'string');
    return typeof floor_id === 'string' ? encodeURIComponent(floor_id.toWellFormed()) : 'unknown';
  };
  const write = { namespace: run.namespace, slot: TRUSTED.slot, value: TRUSTED.value };
  const session_state_writes = [write, { namespace: run.namespace, slot: DELETED.slot, delete: true }];
  run.floors = {
    before: await turn('a plain turn commits, to diff against', {}),
    written: await turn('a turn with writes commits', { session_state_writes }),
  };
  const extras = {
    branch_id: 'main',
    source_floor_id: run.floors.before,
    write_mode: 'direct',
    replay_safety: 'safe',
  };
  for (const [name, value] of Object.entries(extras)) {
    const answer = await run.call(`${run.session}/respond`, {
      message: MESSAGE,
      session_state_writes: [{ ...write, [name]: value }],
    });
    run.check('turnWrite', `400 for a write with ${name}`, answer, answer.status === 400);
  }
}

async function readTurnWrite(run: ChecklistRun): Promise<void> {
  const { session, namespace, floors } = run;
  const snapshotOf = (floor: string): Promise<Exchange> =>
    run.call(`${session}/state/floors/${floor}/snapshot?namespace=${namespace}`);
  const resolved = await resolve(run);
  const diff = await run.call(
    `${session}/state/diff?floor_id=${floors.before}&against=live&branch_id=main&namespace=${namespace}`,
  );
  const [before, after] = [await snapshotOf(floors.before), await snapshotOf(floors.written)];
  const change = {
    slot: TRUSTED.slot,
    change_type: 'changed',
    left_value: TRUSTED.value,
    right_value: ALLY.value,
  };

  run.check(
    'turnWrite',
    'resolve shows the new value and the deletion',
    resolved,
    lists(resolved, TRUSTED, DELETED),
  );
  run.check('readsAgree', 'resolve shows the new value', resolved, lists(resolved, TRUSTED));
  run.check('readsAgree', "the turn's snapshot shows the same", after, lists(after, TRUSTED, DELETED));
  run.check('readsAgree', 'the earlier snapshot keeps the old value', before, lists(before, ALLY));
  run.check('readsAgree', 'diff shows that change', diff, lists(diff, change));

  const summary = (exchange: Exchange, ...names: string[]): object[] =>
    rowsOf(exchange).map((row) => Object.fromEntries(['slot', ...names].map((name) => [name, row[name]])));
  run.records.resolve = summary(resolved, 'source', 'present', 'value');
  run.records.diff = summary(diff, 'change_type', 'left_value', 'right_value');
  run.records.snapshot = summary(after, 'present', 'value');
}

async function observe(run: ChecklistRun): Promise<void> {
  const { namespace } = run;
  const [live, snapshots] = [
    `${run.session}/session-state/live`,
    `/floors/${run.floors.written}/session-state/snapshots`,
  ];
  const list = async (what: string, path: string, ...wanted: object[]): Promise<Exchange> => {
    const answer = await run.call(path);
    const hasValue = rowsOf(answer).some((row) => 'value' in row || 'payload' in row);
    run.check(
      'observed',
      `${what} are listed, without values`,
      answer,
      lists(answer, ...wanted) && !hasValue,
    );
    return answer;
  };
  const read = async (what: string, path: string): Promise<void> => {
    const answer = await run.call(path);
    run.check('observed', `${what} has its value`, answer, has(objectOf(answer), TRUSTED));
  };
  const applied = ['direct', 'commit_bound'].map((write_mode) => ({
    target_slot: TRUSTED.slot,
    status: 'applied',
    write_mode,
  }));
  const log = await list(
    'both mutations',
    `${run.session}/session-state/mutations?state_namespace=${namespace}`,
    ...applied,
  );
  run.records.mutation_ids = rowsOf(log).map(({ id }) => id);
  await list('live heads', live, { state_namespace: namespace, slot: TRUSTED.slot });
  await read('one live head', `${live}/${namespace}/${TRUSTED.slot}?branch_id=main`);
  await list('snapshots', snapshots, { namespace, slot: TRUSTED.slot });
  await read('one snapshot', `${snapshots}/${namespace}/${TRUSTED.slot}`);
}

export const STEPS: [title: string, run: (run: ChecklistRun) => Promise<void>][] = [
  ['Register a custom namespace', register],
  ['Find it in discovery', discover],
  ['Write a value directly', writeDirectly],
  ['Resolve it', resolveDirectWrite],
  ['Write in a turn', writeInTurn],
  ["Read the turn's writes", readTurnWrite],
  ['Observe mutations, live heads and snapshots', observe],
  ['Try the negative paths', tryNegativePaths],
];

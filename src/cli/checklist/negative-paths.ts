import { isDeepStrictEqual } from 'node:util';
import { type ChecklistRun, type Criterion, errorCodeOf, type Exchange } from './checklist-run.js';

const MESSAGE = 'This turn must change nothing.';

export async function tryNegativePaths(run: ChecklistRun): Promise<void> {
  const refusals: object[] = [];
  run.records.refusals = refusals;
  const refuses = async (
    criterion: Criterion,
    what: string,
    route: string,
    request: object,
    [status, code]: [number, string],
  ): Promise<void> => {
    const answer = await run.call(`${run.session}/${route}`, request);
    refusals.push({ attempt: what, status: answer.status, code: errorCodeOf(answer) });
    run.check(
      criterion,
      `${status} ${code} for ${what}`,
      answer,
      answer.status === status && errorCodeOf(answer) === code,
    );
  };
  const boundaries: [string, [number, string]][] = [
    ['game_state', [409, 'session_state_public_write_forbidden']],
    ['never_registered', [404, 'session_state_namespace_not_registered']],
  ];
  for (const [namespace, refusal] of boundaries) {
    const write = { namespace, slot: 'scene', value: {} };
    await refuses(
      'boundary',
      `a direct write to ${namespace}`,
      'state/values/write',
      { branch_id: 'main', ...write },
      refusal,
    );
    await refuses(
      'boundary',
      `a turn's write to ${namespace}`,
      'respond',
      { message: MESSAGE, session_state_writes: [write] },
      refusal,
    );
  }

  const watched = ['timeline', 'branches', 'session-state/mutations', 'state/resolve?branch_id=main'];
  const watch = (): Promise<Exchange[]> =>
    Promise.all(watched.map((route) => run.call(`${run.session}/${route}`)));
  const before = await watch();
  const session_state_writes = [{ namespace: run.namespace, slot: 'companion', value: 'dry' }];
  await refuses(
    'dryRun',
    'a dry-run with writes',
    'respond/dry-run',
    { message: MESSAGE, session_state_writes },
    [400, 'validation_error'],
  );
  const plain = await run.call(`${run.session}/respond/dry-run`, { message: MESSAGE });
  const changed = (await watch()).find(
    (after, index) => after.status !== 200 || !isDeepStrictEqual(after, before[index]),
  );
  run.check('dryRun', '200 for a plain dry-run', plain, plain.status === 200);
  run.check('dryRun', 'floors, mutations and values are as before', changed ?? plain, !changed);
}

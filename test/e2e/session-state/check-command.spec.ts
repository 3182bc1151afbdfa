import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { runChecklist } from '../../../src/cli/checklist/checklist-report.js';
import { ServerClient } from '../../../src/cli/server/server-client.js';
import { runAgentbus } from '../../support/agentbus-process.js';
import type { Answer } from '../../support/api-client.js';
import { SessionClient } from '../../support/session-client.js';
import { ADMIN_KEY, useTestService } from '../../support/test-service.js';

const service = useTestService();
const check = (args: string[], key = ADMIN_KEY) =>
  runAgentbus(['check', 'session-state', ...args], { AGENTBUS_URL: service.url, AGENTBUS_API_KEY: key });

it('passes against the local agent, whose reply says that it is rule-based', async () => {
  const { code, stdout } = await check([]);

  expect(code).toBe(0);
  expect(stdout.match(/^ {2}passed {2}\d\./gm)).toHaveLength(8 + 7);
  for (const record of [
    'session_id',
    'branch_id',
    'direct_write',
    'turn_write',
    'resolve',
    'diff',
    'snapshot',
    'mutation_ids',
    'refusals',
  ])
    expect(stdout).toContain(`\n  ${record}:`);
  expect(stdout).toMatch(/"generated_text":"[^\n]*rule-based/i);
});

it('exits with 1 when a criterion fails, and with 2 when it cannot start', async () => {
  const { id } = await SessionClient.create(service.admin);
  const { code, stdout } = await check(['--json', '--session', id]);
  const report = JSON.parse(stdout);

  expect([code, report.passed, report.records.session_id]).toEqual([1, false, id]);
  expect(report.steps[0].checks[0].got.response.error.code).toBe(
    'session_state_namespace_already_registered',
  );
  expect(await check([], 'wrong-key')).toMatchObject({
    code: 2,
    stdout: '',
    stderr: expect.stringContaining('AGENTBUS_API_KEY'),
  });
});

type Spoil = (answer: Answer, path: string) => unknown;
const replace =
  (from: string, to: string): Spoil =>
  (answer) =>
    (answer.text = answer.text.replaceAll(from, to));

it.each<[number[], RegExp, Spoil]>([
  [[1], /^POST .*namespaces$/, (answer) => (answer.status = 200)],
  [[2], /resolve/, replace('live_head', 'none')],
  [[3], /resolve/, replace('"present":false', '"present":true')],
  [[4], /diff/, replace('"changed"', '"unchanged"')],
  [[5], /live$/, replace('"present"', '"value":1,"present"')],
  [[6], /write$/, replace('public_write_forbidden', 'other')],
  [
    [7],
    /dry-run$/,
    (_answer, path) => service.admin.post(path.replace('/dry-run', ''), { message: 'A side effect' }),
  ],
  [[1, 2, 3, 4, 5, 6, 7], /sessions\//, (answer) => (answer.text = '<html>')],
])('fails criteria %j when the answers to %s are spoilt', async (failing, route, spoil) => {
  const proxy = createServer(async (request, response) => {
    const body = Buffer.concat(await request.toArray());
    const answer = await service.admin.send(
      request.method!,
      request.url!,
      body.length > 0 ? body : undefined,
    );
    if (route.test(`${request.method} ${request.url}`)) await spoil(answer, request.url!);
    response
      .writeHead(answer.status, { 'content-type': 'application/json', connection: 'close' })
      .end(answer.text);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  try {
    const url = `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`;
    const { criteria } = await runChecklist(new ServerClient({ url, apiKey: ADMIN_KEY }), 'quest_flags');
    expect(criteria.filter(({ passed }) => !passed).map(({ criterion }) => criterion)).toEqual(failing);
  } finally {
    proxy.close();
  }
});

import { dataOf, outcomeOf, put, useChatService } from '../../support/session-client.js';

const { service, newSession } = useChatService({ ENABLE_CLIENT_DATA: 'false' });

it('runs turns, but hides both route families, even from a caller with no key', async () => {
  const session = await newSession({ registered: false });
  const { floor_id } = await session.turn();

  for (const api of [service.admin, service.anonymous]) {
    const client = session.through(api);
    const answers = [
      client.register('mine'),
      client.write('a', 1),
      client.get('/state/resolve?branch_id=main'),
      client.get('/session-state/mutations'),
      api.get(`/floors/${floor_id}/session-state/snapshots`),
    ];
    for (const answer of answers) expect(await outcomeOf(answer)).toEqual([404, 'not_found']);
  }
  const paths = Object.keys((await service.anonymous.get('/docs-json')).body.paths);
  expect(paths).toContain('/sessions/{sessionId}/respond');
  expect(paths.filter((path) => /\/(session-)?state\//.test(path))).toEqual([]);
});

it.each([[[put('a', 1)]], [[]], ['malformed'], [null]])(
  'answers session_state_writes %j with 503, before validation and any look-up',
  async (session_state_writes) => {
    const routes = ['respond', 'respond/stream', 'regenerate'].map((route) => `/sessions/unknown/${route}`);
    for (const path of [...routes, '/floors/unknown/retry', '/messages/unknown/edit-and-regenerate']) {
      expect(await outcomeOf(service.admin.post(path, { session_state_writes }))).toEqual([
        503,
        'feature_unavailable',
      ]);
      expect(await outcomeOf(service.anonymous.post(path, { session_state_writes }))).toEqual([
        401,
        'auth_required',
      ]);
    }
  },
);

it('still refuses writes in a dry-run as bad input', async () => {
  const session = await newSession({ registered: false });

  await dataOf(session.post('/respond/dry-run', { message: 'Hi' }));
  expect(
    await outcomeOf(session.post('/respond/dry-run', { message: 'Hi', session_state_writes: [] })),
  ).toEqual([400, 'validation_error']);
});

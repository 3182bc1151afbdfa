import { answerMessage } from '../../../src/local-agent/answer-message.js';
import { spawnAgentbus } from '../../support/agentbus-process.js';
import { ApiClient } from '../../support/api-client.js';
import { json, sse, useFakeProvider, type FakeCall } from '../../support/fake-provider.js';
import { FAULT_SETTINGS, PROVIDER_FAULTS } from '../../support/provider-faults.js';
import { frame, langGraphFrames, superAgentFrames } from '../../support/provider-frames.js';
import { entryOf, REPLAYS, replayMail, rerun } from '../../support/replays.js';
import { ADMIN_KEY, startTestService, useTestService } from '../../support/test-service.js';

const provider = useFakeProvider();

const contentsOf = (log: any) =>
  entryOf(log, 'parsing_agent').provider_response_journal.map((record: any) => record.content_sha256);

describe.each(Object.entries(PROVIDER_FAULTS))('%s', (protocol, faultsOf) => {
  const settings = () => ({ AGENT_PROTOCOL: protocol, AGENT_BASE_URL: provider.url, ...FAULT_SETTINGS });
  const usual = useTestService(settings);

  it.each(faultsOf(answerMessage))('$name: a replay and its recorded re-run end alike', async (fault) => {
    const own = fault.settings && (await startTestService({ ...settings(), ...fault.settings }));
    const { admin } = own ?? usual;
    try {
      provider.follow(fault.script);
      const log = await replayMail(admin);
      const diagnosis = fault.code && {
        stage: 'parsing_agent',
        code: `SUPERAGENT_${fault.code}`,
        attempt: fault.attempts ?? 1,
      };
      expect(log).toMatchObject({ status: fault.code ? 'failed' : 'awaiting_confirmation', diagnosis });

      provider.follow({});
      const again = await rerun(admin, log.replay_id, { agents: 'recorded' });
      expect([again.status, again.diagnosis, contentsOf(again)]).toEqual([
        log.status,
        log.diagnosis,
        contentsOf(log),
      ]);
      expect(provider.calls).toEqual([]);
    } finally {
      await own?.stop();
    }
  });
});

describe('canary secrets', () => {
  const CANARIES = {
    AGENT_API_KEY: 'canary-key-7f3a91c2',
    AGENT_COOKIE: 'access_token=canary-cookie-55d0e8b4',
    AGENT_CSRF_TOKEN: 'canary-csrf-c81b02aa',
  };
  const database = useTestService({ RUN_WORKER: 'false' });

  it.each([
    ['superagent', superAgentFrames],
    ['langgraph', langGraphFrames],
  ])('show in no table, log or response, though a %s provider echoes them', async (protocol, framesOf) => {
    const { password } = new URL(database.db.url);
    const secrets = [
      ...Object.values(CANARIES).map((value) => value.split('=').at(-1)!),
      password,
      ADMIN_KEY,
    ];
    const echo = ({ headers }: FakeCall) => ({ headers, message: secrets.join(' ') });
    const inChunks = (text: string) => text.match(/.{1,11}/gs)!;
    const settings = { ...database.env, ...CANARIES, RUN_WORKER: 'true', LOG_LEVEL: 'debug' };
    const server = spawnAgentbus(['serve'], {
      ...settings,
      AGENT_PROTOCOL: protocol,
      AGENT_BASE_URL: provider.url,
    });
    const shown: string[] = [];
    try {
      const admin = new ApiClient(await server.url(), ADMIN_KEY);
      const headers = { 'x-request-id': CANARIES.AGENT_API_KEY, 'set-cookie': CANARIES.AGENT_COOKIE };
      const echoing = (call: FakeCall) => [
        ...inChunks(frame(CANARIES.AGENT_API_KEY, echo(call), password)),
        ...framesOf(answerMessage(call.message)),
      ];
      provider.follow({ stream: sse(echoing, { headers }) });
      const answered = await replayMail(admin);
      expect(provider.calls[0]!.headers).toMatchObject({ 'x-csrf-token': CANARIES.AGENT_CSRF_TOKEN });
      provider.follow({ stream: (call) => json(echo(call), 401, headers)(call) });
      const refused = await replayMail(admin);
      expect([answered.status, refused.status]).toEqual(['awaiting_confirmation', 'failed']);

      for (const log of [answered, refused, await rerun(admin, answered.replay_id, { agents: 'recorded' })]) {
        const masked = entryOf(log, 'parsing_agent').provider_response_journal.filter(
          (record: any) => record.credential_masked,
        );
        expect(masked).toMatchObject([
          { delivery_sequence: 2, raw_content: expect.stringContaining('[credential masked]') },
        ]);
        const paths = ['', '/lifecycle-log', '/stages/parsing_agent', '/stages/parsing_agent/journal'];
        for (const path of paths) shown.push((await admin.get(`${REPLAYS}/${log.replay_id}${path}`)).text);
      }
    } finally {
      const { stdout, stderr } = await server.kill();
      // The start-up banner shows the caller's own key on purpose; the structured logs must not.
      shown.push(stderr, ...stdout.split('\n').filter((line) => line.startsWith('{')));
    }

    const tables = await database.db.sql(`SELECT oid::regclass::text AS name FROM pg_class
      WHERE relkind = 'r' AND relnamespace::regnamespace::text IN ('public', 'graphile_worker')`);
    for (const { name } of tables) {
      shown.push(
        JSON.stringify(await database.db.sql(`SET bytea_output = escape; SELECT t::text FROM ${name} AS t`)),
      );
    }
    expect(secrets.filter((secret) => shown.some((text) => text.includes(secret)))).toEqual([]);
  });
});

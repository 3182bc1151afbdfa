import { readFileSync } from 'node:fs';
import { loadConfig } from '../../../src/platform/config/config.js';
import { agentSettings, settingsOfAgent } from '../../../src/platform/config/settings/agents.js';
import { projectPath } from '../../../src/platform/project-files.js';
import { FAILURE_CODES } from '../../../src/super-agent-client/agent-failure.js';
import { completionsPath } from '../../../src/super-agent-client/protocols/openai.js';
import { retryAfterMs } from '../../../src/super-agent-client/transport/backoff.js';

it.each(['AGENT_INCLUDE_TRACE', 'PARSING_AGENT_INCLUDE_TRACE', 'BOOKING_AGENT_INCLUDE_TRACE'])(
  'refuses %s=false',
  (setting) => expect(() => loadConfig({ [setting]: 'false' })).toThrow(`settings: ${setting} must be true`),
);

it('lets Field Recovery go without trace', () => {
  const config = loadConfig({ FIELD_RECOVERY_AGENT_INCLUDE_TRACE: 'false' });
  expect(settingsOfAgent(config, 'field_recovery').includeTrace).toBe(false);
});

it('traces Parsing and Booking even under settings that were never checked', () => {
  const agents = ['parsing', 'booking'] as const;
  expect(agents.map((agent) => settingsOfAgent({ AGENT_INCLUDE_TRACE: false }, agent).includeTrace)).toEqual([
    true,
    true,
  ]);
});

it("lets an agent's prefix override one setting for that agent", () => {
  const config = loadConfig({ AGENT_MODEL: 'small', BOOKING_AGENT_MODEL: 'large', AGENT_PROTOCOL: 'openai' });
  expect(settingsOfAgent(config, 'booking')).toMatchObject({ model: 'large', protocol: 'openai' });
  expect(settingsOfAgent(config, 'parsing').model).toBe('small');
});

it('reports all faults together, and repeats no value', () => {
  const settings = {
    AGENT_BASE_URL: 'http://ann:hunter2@llm.example',
    CHAT_AGENT_API_KEY: 'two\nlines',
    AGENT_MAX_ATTEMPTS: '0',
  };
  expect(() => loadConfig(settings)).toThrow(/AGENT_BASE_URL .*AGENT_MAX_ATTEMPTS .*CHAT_AGENT_API_KEY /);
  expect(() => loadConfig(settings)).not.toThrow(/hunter2|lines/);
});

it.each([
  ['http://llm.example', '/v1/chat/completions'],
  ['http://llm.example/', '/v1/chat/completions'],
  ['http://llm.example/proxy', '/v1/chat/completions'],
  ['http://llm.example/v1/', '/chat/completions'],
  ['http://llm.example/v1beta/openai', '/chat/completions'],
  ['http://llm.example/v1/chat/completions', ''],
])('finds chat completions from %s', (baseUrl, path) => expect(completionsPath(baseUrl)).toBe(path));

it.each([
  [{ 'retry-after': '2' }, 2000],
  [{ 'retry-after': 'Sun, 01 Mar 2026 10:00:03 GMT' }, 3000],
  [{ 'retry-after': 'Sun, 01 Mar 2026 09:00:00 GMT' }, 0],
  [{ 'retry-after-ms': '250' }, 250],
  [{ 'retry-after': 'soon' }, undefined],
])('reads the wait in %j', (headers, ms) => expect(retryAfterMs(headers, Date.UTC(2026, 2, 1, 10))).toBe(ms));

it('documents every setting and every failure code', () => {
  const page = readFileSync(projectPath('docs/providers.md'), 'utf8');
  const settings = Object.keys(agentSettings).filter((name) => /^(LOCAL_)?AGENT_/.test(name));
  expect([...settings, ...FAILURE_CODES].filter((name) => !page.includes(`\`${name}\``))).toEqual([]);
});

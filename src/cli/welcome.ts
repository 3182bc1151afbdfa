import { relative } from 'node:path';
import type { Service } from '../app/start-service.js';
import type { Config } from '../platform/config/config.js';
import { projectPath } from '../platform/project-files.js';
import { REPLAYS_PATH } from '../replay/replay-access.guard.js';

/** What a person needs after the start. A key that came from the settings is never printed. */
export function welcome({ url, servesApi, madeKey, usesLocalAgent }: Service, config: Config): string {
  if (!url) return 'AgentBus Replay worker is running.';
  if (!servesApi) return `AgentBus Replay worker is running. Probes and metrics: ${url}`;
  const lines = [`AgentBus Replay is running (${config.AGENTBUS_PROFILE} profile).`, ''];
  if (config.ENABLE_EML_REPLAY) lines.push(`  Replay page  ${url}/`);
  lines.push(`  Swagger UI   ${url}/docs`);
  if (config.AGENTBUS_PROFILE === 'production') return lines.join('\n');

  const key = madeKey ?? (config.BOOTSTRAP_API_KEY && '$BOOTSTRAP_API_KEY');
  lines.push(`  API key      ${key ?? 'revoked; delete local-api-key in the data folder to get a new one'}`);
  lines.push(`  Data folder  ${config.DATA_DIR}`);
  if (usesLocalAgent) lines.push('  Agent        the bundled local agent: rules, not a language model');
  if (key && config.ENABLE_EML_REPLAY) {
    lines.push(
      '',
      'Try:',
      `  curl -H "Authorization: Bearer ${key}" -F ${sampleField()} ${url}/${REPLAYS_PATH}`,
    );
  }
  return `${lines.join('\n')}\n`;
}

function sampleField(): string {
  const absolute = projectPath('samples', 'new-booking.eml');
  const nearby = relative('.', absolute);
  const field = `file=@${nearby.startsWith('..') ? absolute : nearby}`;
  return /^[\w=@./-]+$/.test(field) ? field : `'${field.replaceAll("'", `'\\''`)}'`;
}

import { readFileSync } from 'node:fs';
import type { z } from 'zod';
import { SetupError } from '../errors/errors.js';
import { projectPath } from '../project-files.js';
import { agentFaults, agentSettings } from './settings/agents.js';
import { operationsFaults, operationsSettings } from './settings/operations.js';
import { serverFaults, serverSettings } from './settings/server.js';
import { sessionSettings } from './settings/sessions.js';

export const SETTINGS = {
  ...serverSettings,
  ...agentSettings,
  ...sessionSettings,
  ...operationsSettings,
};

/** Rules across settings. Each sees the settings that are valid by themselves. */
const CROSS_CHECKS: ((settings: Partial<Config>) => string[])[] = [
  serverFaults,
  agentFaults,
  operationsFaults,
];

export type Config = Readonly<z.infer<z.ZodObject<typeof SETTINGS>>>;
export type Environment = Record<string, string | undefined>;

/** Injection token. */
export const CONFIG = Symbol('Config');

/** Environment variables over the profile. An empty variable counts as unset. */
export function loadConfig(environment: Environment): Config {
  const given = Object.fromEntries(Object.entries(environment).filter(([, value]) => value));
  const profile = given.AGENTBUS_PROFILE ?? (given.NODE_ENV === 'production' ? 'production' : 'local');
  const values: Environment = { ...readProfile(profile), ...given, AGENTBUS_PROFILE: profile };

  const settings: Record<string, unknown> = {};
  const faults: string[] = [];
  for (const [name, type] of Object.entries<z.ZodType>(SETTINGS)) {
    const result = type.safeParse(values[name]);
    if (result.success) settings[name] = result.data;
    else faults.push(`${name} ${result.error.issues[0]?.message}`);
  }
  faults.push(...CROSS_CHECKS.flatMap((check) => check(settings)));

  if (faults.length > 0) throw new SetupError(`Change these settings: ${faults.join('; ')}.`);
  return Object.freeze(settings) as Config;
}

function readProfile(profile: string): Environment {
  const file = projectPath('config', profile === 'local' ? 'local.json' : 'production.json');
  return JSON.parse(readFileSync(file, 'utf8')) as Environment;
}

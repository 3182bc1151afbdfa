import { z } from 'zod';
import { flag, httpUrl, oneOf, wholeNumber } from '../setting-types.js';

export const AGENT_NAMES = ['parsing', 'booking', 'field_recovery', 'chat'] as const;
export type AgentName = (typeof AGENT_NAMES)[number];

export const PROTOCOL_NAMES = ['superagent', 'openai', 'langgraph'] as const;
export type ProtocolName = (typeof PROTOCOL_NAMES)[number];

/** From the strictest to the plainest. */
export const RESPONSE_FORMATS = ['json_schema', 'json_object', 'none'] as const;
export type ResponseFormat = (typeof RESPONSE_FORMATS)[number];

export const LOCAL_AGENT_FAULTS = [
  'missing_completion',
  'missing_final',
  'missing_end',
  'cut_stream',
  'run_failed',
  'invalid_answer',
  'rate_limited',
  'server_error',
  'unauthorized',
  'html_page',
  'silence',
] as const;
export type LocalAgentFault = (typeof LOCAL_AGENT_FAULTS)[number];

export const DEFAULT_ROUTE_PREFIX = '/api/open/agent-sessions';

const MB = 1024 * 1024;
const DAY_MS = 86_400_000;

const headerText = z.string().regex(/^[\x20-\x7e]+$/, 'must be one line of ASCII characters');
const name = z.string().max(200, 'must have at most 200 characters');
const baseUrl = httpUrl().refine(
  (url) => !/^[^/]*\/\/[^/]*@|[?#]/.test(url),
  'must have no user name, password, query or fragment',
);

/** Each is for all agents, and can be given again with one agent's prefix, as in `PARSING_AGENT_MODEL`. */
const TYPES = {
  AGENT_PROTOCOL: oneOf(...PROTOCOL_NAMES),
  AGENT_BASE_URL: baseUrl,
  AGENT_API_KEY: z.string().trim().pipe(headerText),
  AGENT_COOKIE: headerText,
  AGENT_CSRF_TOKEN: headerText,
  AGENT_MODEL: name,
  AGENT_NAME: name,
  AGENT_ROUTE_PREFIX: z
    .string()
    .regex(/^(\/[\w.~-]+)+\/?$/, 'must be a path such as /api/open/agent-sessions'),
  AGENT_RESPONSE_FORMAT: oneOf(...RESPONSE_FORMATS),
  AGENT_INCLUDE_TRACE: flag(),
  AGENT_TIMEOUT_MS: wholeNumber(1, DAY_MS),
  AGENT_CONNECT_TIMEOUT_MS: wholeNumber(1, DAY_MS),
  AGENT_IDLE_TIMEOUT_MS: wholeNumber(1, DAY_MS),
  AGENT_MAX_ATTEMPTS: wholeNumber(1, 100),
  AGENT_MAX_RECONNECTS: wholeNumber(0, 1000),
  AGENT_BACKOFF_MS: wholeNumber(1, DAY_MS),
  AGENT_MAX_RETRY_WAIT_MS: wholeNumber(0, DAY_MS),
  // A record is read back as hex in one string, and a string holds 512 MB at most.
  AGENT_MAX_EVENT_BYTES: wholeNumber(1, 64 * MB),
  AGENT_MAX_ATTEMPT_BYTES: wholeNumber(1, 1024 * 1024 * MB),
};

type Name = keyof typeof TYPES;
type Prefix = '' | `${Uppercase<AgentName>}_`;
type PrefixedTypes = { [N in Name as `${Prefix}${N}`]: z.ZodOptional<(typeof TYPES)[N]> };

const prefixOf = (agent: AgentName): Prefix => `${agent.toUpperCase() as Uppercase<AgentName>}_`;

const prefixedTypes = Object.fromEntries(
  ['', ...AGENT_NAMES.map(prefixOf)].flatMap((prefix) =>
    Object.entries<z.ZodType>(TYPES).map(([setting, type]) => [prefix + setting, type.optional()]),
  ),
) as PrefixedTypes;

export const agentSettings = {
  ...prefixedTypes,
  AGENT_MAX_CONCURRENCY: wholeNumber(1, 100_000).default(256),
  LOCAL_AGENT_FAULT: oneOf(...LOCAL_AGENT_FAULTS).optional(),
};

type Given = Partial<z.infer<z.ZodObject<typeof agentSettings>>>;

export interface AgentSettings {
  protocol: ProtocolName;
  baseUrl?: string;
  apiKey?: string;
  cookie?: string;
  csrfToken?: string;
  model?: string;
  /** What the provider calls this agent. */
  agentName?: string;
  routePrefix: string;
  responseFormat: ResponseFormat;
  includeTrace: boolean;
  timeoutMs: number;
  connectTimeoutMs: number;
  idleTimeoutMs: number;
  maxAttempts: number;
  maxReconnects: number;
  backoffMs: number;
  maxRetryWaitMs: number;
  maxEventBytes: number;
  maxAttemptBytes: number;
}

const ALWAYS_TRACED: AgentName[] = ['parsing', 'booking'];

export function settingsOfAgent(given: Given, agent: AgentName): AgentSettings {
  const of = <N extends Name>(setting: N): Given[N] =>
    (given[`${prefixOf(agent)}${setting}` as keyof Given] as Given[N]) ?? given[setting];
  return {
    protocol: of('AGENT_PROTOCOL') ?? 'superagent',
    baseUrl: of('AGENT_BASE_URL'),
    apiKey: of('AGENT_API_KEY'),
    cookie: of('AGENT_COOKIE'),
    csrfToken: of('AGENT_CSRF_TOKEN'),
    model: of('AGENT_MODEL'),
    agentName: of('AGENT_NAME'),
    routePrefix: of('AGENT_ROUTE_PREFIX')?.replace(/\/$/, '') ?? DEFAULT_ROUTE_PREFIX,
    responseFormat: of('AGENT_RESPONSE_FORMAT') ?? 'json_schema',
    // The boot refuses trace off for these two; this holds even for a config that was not checked.
    includeTrace: ALWAYS_TRACED.includes(agent) || (of('AGENT_INCLUDE_TRACE') ?? true),
    timeoutMs: of('AGENT_TIMEOUT_MS') ?? 300_000,
    connectTimeoutMs: of('AGENT_CONNECT_TIMEOUT_MS') ?? 10_000,
    idleTimeoutMs: of('AGENT_IDLE_TIMEOUT_MS') ?? 120_000,
    maxAttempts: of('AGENT_MAX_ATTEMPTS') ?? 3,
    maxReconnects: of('AGENT_MAX_RECONNECTS') ?? 4,
    backoffMs: of('AGENT_BACKOFF_MS') ?? 200,
    maxRetryWaitMs: of('AGENT_MAX_RETRY_WAIT_MS') ?? 60_000,
    maxEventBytes: of('AGENT_MAX_EVENT_BYTES') ?? 16 * MB,
    maxAttemptBytes: of('AGENT_MAX_ATTEMPT_BYTES') ?? 1024 * MB,
  };
}

export function agentFaults(given: Given): string[] {
  const untraced = ALWAYS_TRACED.flatMap((agent) => {
    const own = `${prefixOf(agent)}AGENT_INCLUDE_TRACE` as const;
    const setting = given[own] === undefined ? 'AGENT_INCLUDE_TRACE' : own;
    return given[setting] === false ? [setting] : [];
  });
  return [...new Set(untraced)].map(
    (setting) =>
      `${setting} must be true, because the Parsing and Booking agents always run with trace ` +
      '(FIELD_RECOVERY_AGENT_INCLUDE_TRACE may be false)',
  );
}

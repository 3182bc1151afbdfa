import { SetupError } from '../../platform/errors/errors.js';
import type { ServerClient } from '../server/server-client.js';
import { type Check, ChecklistRun, CRITERIA } from './checklist-run.js';
import { STEPS } from './checklist-steps.js';

const LONGEST_QUOTED_ANSWER = 300;

export interface ChecklistReport {
  url: string;
  passed: boolean;
  steps: { step: number; title: string; passed: boolean; checks: Check[] }[];
  records: Record<string, unknown>;
  criteria: { criterion: number; title: string; passed: boolean }[];
}

/** Every step runs, whatever failed before it, so that one report shows all that is wrong. */
export async function runChecklist(
  server: ServerClient,
  namespace: string,
  sessionId?: string,
): Promise<ChecklistReport> {
  const run = new ChecklistRun(server, { namespace, sessionId: await openSession(server, sessionId) });
  const steps: ChecklistReport['steps'] = [];
  for (const [title, step] of STEPS) {
    await step(run);
    const checks = run.checks.splice(0);
    steps.push({ step: steps.length + 1, title, passed: allPassed(checks), checks });
  }
  const checks = steps.flatMap((step) => step.checks);
  const criteria = Object.entries(CRITERIA).map(([name, title], index) => ({
    criterion: index + 1,
    title,
    passed: allPassed(checks.filter(({ criterion }) => criterion === name)),
  }));
  return { url: server.url, passed: allPassed(criteria), steps, records: run.records, criteria };
}

export function reportLines({ url, steps, records, criteria }: ChecklistReport): string[] {
  const verdict = (passed: boolean): string => (passed ? 'passed' : 'FAILED');
  return [
    `Steps against ${url}`,
    ...steps.flatMap(({ step, title, passed, checks }) => [
      `  ${verdict(passed)}  ${step}. ${title}`,
      ...checks.flatMap(failureLines),
    ]),
    '',
    'Records',
    ...Object.entries(records).flatMap(recordLines),
    '',
    'Completion criteria',
    ...criteria.map(({ criterion, title, passed }) => `  ${verdict(passed)}  ${criterion}. ${title}`),
    '',
    `${criteria.filter(({ passed }) => passed).length} of ${criteria.length} criteria passed.`,
  ];
}

async function openSession(server: ServerClient, id?: string): Promise<string> {
  const session = await (id === undefined
    ? server.data<{ id?: unknown } | null>('/sessions', { json: { title: 'Session State checklist' } })
    : server.data<{ id?: unknown } | null>(`/sessions/${encodeURIComponent(id)}`));
  if (typeof session?.id === 'string') return session.id.toWellFormed();
  throw new SetupError(`${server.url} gave a session with no id. Check --url or AGENTBUS_URL.`);
}

function allPassed(items: { passed: boolean }[]): boolean {
  return items.length > 0 && items.every(({ passed }) => passed);
}

function failureLines({ expects, got }: Check): string[] {
  if (!got) return [];
  const answer = JSON.stringify(got.response).slice(0, LONGEST_QUOTED_ANSWER);
  return [
    `             expected: ${expects}`,
    `             ${got.method} ${got.path} gave ${got.status} ${answer}`,
  ];
}

function recordLines([name, value]: [string, unknown]): string[] {
  if (typeof value === 'string') return [`  ${name}: ${value}`];
  const items = Array.isArray(value)
    ? value.map((item) => JSON.stringify(item))
    : Object.entries(value as object).map(([part, item]) => `${part}: ${JSON.stringify(item)}`);
  return [`  ${name}:`, ...items.map((item) => `    ${item}`)];
}

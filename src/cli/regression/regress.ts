import { SetupError } from '../../platform/errors/errors.js';
import type { RerunRequestDto } from '../../replay/replay.dto.js';
import { EXIT_UNABLE } from '../exit-codes.js';
import { endBatch, type Failure, runBatch } from '../replays/batch.js';
import { isReplayId, type ReplayOptions } from '../replays/options.js';
import { ReplayApi } from '../replays/replay-api.js';
import { counted, printJson, printLines } from '../terminal/output.js';
import { type Baseline, baselineOnServer, baselinesInFiles } from './baselines.js';
import { type Decision, decisionChanges, summariseLog } from './run-summary.js';

export interface RegressOptions extends ReplayOptions {
  agents: RerunRequestDto['agents'];
  fromStage?: RerunRequestDto['from_stage'];
  last?: number;
}

interface Rerun {
  baseline: string;
  replay_id: string | null;
  before: Decision | null;
  after: Decision | null;
  changes: string[];
  stale: boolean;
  error: Failure | null;
}

export async function regress(targets: string[], options: RegressOptions): Promise<void> {
  const api = new ReplayApi(options);
  const baselines = new Map(
    (await chooseBaselines(api, targets, options)).map((one) => [notYetRun(one), one]),
  );
  const batch = await runBatch('Re-running', [...baselines.keys()], async (rerun, report) => {
    const request = { agents: options.agents, from_stage: options.fromStage };
    const { before, replayId } = await (baselines.get(rerun) as Baseline).start(api, request);
    [rerun.replay_id, rerun.before] = [replayId, before.decision];
    await api.follow(replayId, report);
    ({ decision: rerun.after, stale: rerun.stale } = await summariseLog(api.log(replayId)));
    rerun.changes = decisionChanges(before.decision, rerun.after);
  });

  const reruns = batch.results;
  const changed = reruns.filter(({ changes }) => changes.length > 0).length;
  const errors = reruns.filter(({ error }) => error).length;
  const same = reruns.length - changed - errors;
  if (options.json) {
    printJson({ agents: options.agents, same, changed, errors, reruns, stopped: batch.stopped });
  } else {
    reruns.forEach(printRerun);
    printLines(
      '',
      `${same} same, ${changed} changed, ${counted(errors, 'error')}, with ${options.agents} agents.`,
    );
  }
  endBatch(batch, changed > 0);
  if (errors > 0 && changed === 0) process.exitCode = EXIT_UNABLE;
}

async function chooseBaselines(
  api: ReplayApi,
  targets: string[],
  { last, fromStage }: RegressOptions,
): Promise<Baseline[]> {
  const paths = targets.filter((target) => !isReplayId(target));
  if (fromStage && paths.length > 0) {
    throw new SetupError(
      '--from-stage reuses results that the server holds, so it takes replay ids, not files.',
    );
  }
  const ids = new Set([...targets.filter(isReplayId), ...(last ? await api.latest(last) : [])]);
  const baselines = [...[...ids].map(baselineOnServer), ...(await baselinesInFiles(paths))];
  if (baselines.length > 0) return baselines;
  throw new SetupError(
    'Nothing to re-run. Give replay ids, --last N, or a folder made by "agentbus replay --out".',
  );
}

function notYetRun({ name }: Baseline): Rerun {
  return {
    baseline: name,
    replay_id: null,
    before: null,
    after: null,
    changes: [],
    stale: false,
    error: null,
  };
}

function printRerun({ baseline, replay_id, after, changes, stale, error }: Rerun): void {
  if (error) return printLines(`ERROR    ${baseline}: ${error.message}`);
  printLines(
    `${changes.length > 0 ? 'CHANGED' : 'same   '}  ${baseline} -> ${replay_id}  ${after?.status}`,
    ...changes.map((change) => `         ${change}`),
    ...(stale ? ['         The recording is stale: the question has changed since. Try --agents live.'] : []),
  );
}

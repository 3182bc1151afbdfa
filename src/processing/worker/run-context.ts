import type { Issue } from '../../mail/findings.js';
import type { SourceMessages } from '../../mail/source/source-messages.js';
import type { Scope } from '../../platform/database/transaction.js';
import type { AgentQuestion } from '../../super-agent-client/agent-question.js';
import type { SuperAgentClient } from '../../super-agent-client/super-agent-client.js';
import { agentOf, executionIdOf, isAgentStage } from '../runs/agent-stages.js';
import { nextStage } from '../runs/run-ending.js';
import type { Snapshot } from '../runs/snapshot.entity.js';
import type { WorkedStageName } from '../stage-names.js';
import type { RunUnderWay, StageContext, StageOutputs } from '../stages/stage.js';
import type { RunLease } from './run-lease.js';

export interface StageActivity {
  startedAt: Date;
  read: Set<WorkedStageName>;
  asked: boolean;
}

export function newActivity(): StageActivity {
  return { startedAt: new Date(), read: new Set(), asked: false };
}

export class RunContext implements StageContext {
  readonly run: RunUnderWay;
  readonly scope: Scope;
  /** What the stage under way has done so far. If it fails, this is all that its snapshot can say of its input. */
  underWay = newActivity();
  private bytes?: Promise<Buffer>;

  constructor(
    private readonly lease: RunLease,
    /** The stages that have ended, in order. */
    readonly done: Snapshot[],
    readonly signal: AbortSignal,
    private readonly sources: SourceMessages,
    private readonly client: SuperAgentClient,
  ) {
    this.run = lease.run;
    this.scope = lease.scope;
  }

  rawMail(): Promise<Buffer> {
    return (this.bytes ??= this.sources.bytesOf(this.run.hotel.id, this.run.source));
  }

  findOutput<Name extends WorkedStageName>(stage: Name): StageOutputs[Name] | undefined {
    this.underWay.read.add(stage);
    return (this.done.find((snapshot) => snapshot.stage === stage)?.output ?? undefined) as
      StageOutputs[Name] | undefined;
  }

  outputOf<Name extends WorkedStageName>(stage: Name): StageOutputs[Name] {
    const output = this.findOutput(stage);
    if (output === undefined) throw new Error(`${stage} has no output`);
    return output;
  }

  issuesSoFar(): Issue[] {
    return this.done.flatMap((snapshot) => snapshot.issues);
  }

  async ask<Answer>(question: AgentQuestion<Answer>): Promise<Answer> {
    const stage = nextStage(this.done);
    if (!stage || !isAgentStage(stage)) throw new Error(`${stage} has no agent`);
    const { id, retain_until, rerun } = this.lease.row;
    this.underWay.asked = true;
    const { answer } = await this.client.ask({
      agent: agentOf(stage),
      question,
      execution: {
        id: executionIdOf(id, stage),
        scope: this.scope,
        subjectId: id,
        retainUntil: retain_until,
      },
      signal: this.signal,
      guard: async (tx) => void (await this.lease.holdAndSave(tx)),
      recording:
        rerun?.agents === 'recorded'
          ? { executionId: executionIdOf(rerun.of_run_id, stage), replayId: rerun.of_replay_id }
          : undefined,
    });
    return answer;
  }
}

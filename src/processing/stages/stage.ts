import type { SeenOrder } from '../../booking/context/booking-context.js';
import type { Hotel } from '../../hotel-scope/hotel.js';
import type { Evidence, Issue } from '../../mail/findings.js';
import type { Scope, Transaction } from '../../platform/database/transaction.js';
import type { AgentQuestion } from '../../super-agent-client/agent-question.js';
import { WORKED_STAGE_NAMES, type WorkedStageName } from '../stage-names.js';
import type { BookingOutputs } from './booking/outputs.js';
import type { FactOutputs } from './facts/outputs.js';
import type { MailOutputs } from './mail/outputs.js';

export type StageOutputs = MailOutputs & FactOutputs & BookingOutputs;

export interface RunUnderWay {
  id: string;
  replayId: string;
  /** With the version of its tables that was current at upload. */
  hotel: Hotel;
  source: { id: string; sha256: string; sizeBytes: number; firstReceivedAt: Date };
  /** A re-run is always a trial. */
  isRerun: boolean;
  /** Set for a re-run from an uploaded log. */
  loggedOrders?: SeenOrder[];
}

/** One object for each time that a worker takes a run up. After a takeover, only the snapshots are left. */
export interface StageContext {
  run: RunUnderWay;
  scope: Scope;
  signal: AbortSignal;
  rawMail(): Promise<Buffer>;
  /** Throws if the stage was skipped. */
  outputOf<Name extends WorkedStageName>(stage: Name): StageOutputs[Name];
  findOutput<Name extends WorkedStageName>(stage: Name): StageOutputs[Name] | undefined;
  issuesSoFar(): Issue[];
  /** Asks this stage's agent, on the record. Only the three agent stages may call it. */
  ask<Answer>(question: AgentQuestion<Answer>): Promise<Answer>;
}

export type StageEvidence = Evidence & { field?: string; value?: string };

export interface StageResult<Output> {
  /** Small facts, and pointers made by `outputsOf`; never a copy of an earlier output. */
  input: object;
  output: Output;
  issues?: Issue[];
  evidence?: StageEvidence[];
}

export interface SkippedStage {
  skipped: string;
}

/** Work that must commit together with its snapshot, and only while this worker still holds the run. */
export interface TransactionalStage<Output> {
  commit(tx: Transaction): Promise<StageResult<Output>>;
}

export type StageOutcome<Name extends WorkedStageName> =
  StageResult<StageOutputs[Name]> | SkippedStage | TransactionalStage<StageOutputs[Name]>;

/** A stage that cannot do its work throws a `CodedError`, whose code and message go into the log. */
export interface Stage<Name extends WorkedStageName = WorkedStageName> {
  readonly name: Name;
  run(context: StageContext): StageOutcome<Name> | Promise<StageOutcome<Name>>;
}

export function outputsOf(...stages: WorkedStageName[]): { outputs_of: WorkedStageName[] } {
  return { outputs_of: WORKED_STAGE_NAMES.filter((stage) => stages.includes(stage)) };
}

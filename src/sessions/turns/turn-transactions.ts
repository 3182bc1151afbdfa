import { Inject, Injectable } from '@nestjs/common';
import { Database } from '../../platform/database/database.js';
import type { Transaction } from '../../platform/database/transaction.js';
import type { ApiError } from '../../platform/errors/errors.js';
import { type Logger, LOGGER } from '../../platform/logger.js';
import { lockSession } from '../../session-state/host/host-lookup.js';
import type { LockedSession } from '../../session-state/host/host.js';
import type { Viewer } from '../../session-state/host/viewer.js';
import type { IdempotencyKey } from '../../session-state/idempotency/idempotency-key.js';
import { IdempotencyRecords } from '../../session-state/idempotency/idempotency-records.js';
import { mutationsOf, type NewMutation, type SlotWrite } from '../../session-state/ledger/mutation.js';
import { type FloorChange, StateLedger } from '../../session-state/ledger/state-ledger.js';
import { gameStateWrites } from '../../session-state/namespaces/game-state.js';
import { assertReplayable } from '../../session-state/replay-gate.js';
import { completeFloor, openFloor, supersedeFrom } from '../floors/floor-rows.js';
import { assertActive } from '../session-errors.js';
import type { TurnEntity } from '../session.entities.js';
import { type ChatPrompt, ChatPrompts } from './chat-prompts.js';
import { TurnRecords } from './turn-records.js';
import type { UsageDto } from './turn-result.dto.js';
import type { Placement, TurnTarget } from './turn-target.js';

export interface TurnOrder<Result> {
  viewer: Viewer;
  target: TurnTarget<Result>;
  writes: SlotWrite[];
  confirmedMutationIds: string[];
  idempotencyKey?: IdempotencyKey;
}

export interface OpenTurn<Result> extends TurnOrder<Result>, Placement<Result> {
  record: TurnEntity;
  prompt: ChatPrompt;
}

/** What the agent said, and all the mutations that wait for the commit. */
export interface Generation {
  text: string;
  usage: UsageDto;
  mutations: NewMutation[];
}

/** The short transactions before and after the agent's call. None is open while it runs. */
@Injectable()
export class TurnTransactions {
  constructor(
    @Inject(LOGGER) private readonly logger: Logger,
    private readonly database: Database,
    private readonly records: TurnRecords,
    private readonly prompts: ChatPrompts,
    private readonly ledger: StateLedger,
    private readonly idempotency: IdempotencyRecords,
  ) {}

  /** A refusal here leaves nothing behind. */
  open<Result>(order: TurnOrder<Result>, lockKey: string): Promise<OpenTurn<Result>> {
    const { viewer, target, writes, confirmedMutationIds } = order;
    return this.inSession(order, async (tx, session) => {
      assertActive(session);
      await this.records.takeOver(tx, session, lockKey);
      const placement = await target.place(tx);
      const { floor, replays } = placement;
      if (replays) await assertReplayable(tx, replays.id, confirmedMutationIds);
      await this.ledger.assertAcceptable(tx, session, changeOf(viewer, placement, mutationsOf(writes)));
      const [, record, prompt] = await Promise.all([
        target.runType !== 'retry_turn' && openFloor(tx, session, floor),
        this.records.start(tx, session, { floor_id: floor.id, lock_key: lockKey, run_type: target.runType }),
        this.prompts.build(tx, viewer, session.id, placement),
      ]);
      return { ...order, ...placement, record, prompt };
    });
  }

  /** `assertWanted` is the last thing before the commit. */
  commit<Result>(turn: OpenTurn<Result>, generation: Generation, assertWanted: () => void): Promise<Result> {
    const { viewer, floor, input, target, idempotencyKey } = turn;
    const { text, usage, mutations } = generation;
    const result = turn.resultOf({
      floor_id: floor.id,
      floor_no: floor.floor_no,
      branch_id: floor.branch_id,
      generated_text: text,
      summaries: [],
      total_usage: usage,
      final_state: 'committed',
    });
    const content = {
      input,
      output: text,
      tokensIn: usage.prompt_tokens,
      tokensOut: usage.completion_tokens,
    };
    return this.inSession(turn, async (tx, session) => {
      assertActive(session);
      await this.records.commit(tx, session, turn.record.id);
      await Promise.all([
        target.runType === 'regenerate_page' && supersedeFrom(tx, session, floor),
        completeFloor(tx, session, floor.id, content),
        this.ledger.commitFloor(tx, session, changeOf(viewer, turn, mutations)),
      ]);
      if (idempotencyKey) await this.idempotency.remember(tx, session, idempotencyKey, result);
      assertWanted();
      return result;
    });
  }

  /** Never throws: a turn that cannot be marked now is found abandoned later. */
  async fail<Result>(turn: OpenTurn<Result>, { code }: ApiError, generation?: Generation): Promise<void> {
    try {
      await this.inSession(turn, (tx, session) => this.records.fail(tx, session, turn.record.id, code));
      if (!generation) return;
      // Should the commit have gone through after all, these ids are taken, and nothing is logged twice.
      const change = changeOf(turn.viewer, turn, generation.mutations);
      await this.inSession(turn, (tx, session) => this.ledger.discard(tx, session, change, code));
    } catch (err) {
      this.logger.warn({ err, turn: turn.record.id }, "a turn's failure could not be recorded");
    }
  }

  private inSession<Result>(
    { viewer, target }: TurnOrder<unknown>,
    work: (tx: Transaction, session: LockedSession) => Promise<Result>,
  ): Promise<Result> {
    return this.database.transaction(viewer, async (tx) =>
      work(tx, await lockSession(tx, viewer, target.session.id)),
    );
  }
}

export function generationOf(turn: OpenTurn<unknown>, text: string, reported: UsageDto | null): Generation {
  const count = (tokens = 0): number => Math.min(Math.max(0, Math.trunc(tokens)), 2 ** 31 - 1);
  const usage = {
    prompt_tokens: count(reported?.prompt_tokens),
    completion_tokens: count(reported?.completion_tokens),
    total_tokens: count(reported?.total_tokens),
  };
  const builtIn = gameStateWrites({
    sessionId: turn.target.session.id,
    branchId: turn.floor.branch_id,
    floorId: turn.floor.id,
    runType: turn.target.runType,
    updatedAt: Date.now(),
    generatedText: text,
    usage: {
      promptTokens: usage.prompt_tokens,
      completionTokens: usage.completion_tokens,
      totalTokens: usage.total_tokens,
    },
  });
  return { text, usage, mutations: mutationsOf([...builtIn, ...turn.writes]) };
}

function changeOf(
  { requestId }: Viewer,
  { floor, parent }: Placement<unknown>,
  mutations: NewMutation[],
): FloorChange {
  return { branchId: floor.branch_id, floorId: floor.id, requestId, parent, basis: 'live_heads', mutations };
}

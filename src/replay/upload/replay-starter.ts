import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { HotelScope } from '../../hotel-scope/hotel.guard.js';
import { maskCardNumbers } from '../../mail/masking/card-numbers.js';
import { assertIsMail } from '../../mail/recognise-mail.js';
import { SourceMessages } from '../../mail/source/source-messages.js';
import { Database } from '../../platform/database/database.js';
import type { Transaction } from '../../platform/database/transaction.js';
import { sha256HexOffLoop } from '../../platform/hashing.js';
import { storableText } from '../../platform/text.js';
import { type NewRun, ProcessingRuns } from '../../processing/runs/processing-runs.js';
import type { Rerun } from '../../processing/runs/run.entity.js';
import { assertFinished, findReplay, type ReplayRun } from '../find-replay.js';
import type { AcceptedReplayDto, RerunRequestDto } from '../replay.dto.js';
import { readExportedLog } from './exported-log.js';
import type { Upload } from './read-upload.js';

/** A replay, its run and its job are one commit. */
@Injectable()
export class ReplayStarter {
  constructor(
    private readonly database: Database,
    private readonly sources: SourceMessages,
    private readonly runs: ProcessingRuns,
  ) {}

  upload(scope: HotelScope, mail: Upload): Promise<AcceptedReplayDto> {
    assertIsMail(mail.bytes);
    return this.sources.receive(scope.hotelId, mail.bytes, (tx, sourceMessageId) =>
      this.start(tx, scope, { sourceMessageId, filename: labelOf(mail) }),
    );
  }

  /** A recorded re-run of a replay that exists only as its exported log. */
  async uploadWithLog(scope: HotelScope, mail: Upload, log: Upload): Promise<AcceptedReplayDto> {
    assertIsMail(mail.bytes);
    const { replayId, exchanges, orders } = readExportedLog(log.bytes, await sha256HexOffLoop(mail.bytes));
    const rerun: Rerun = {
      of_replay_id: replayId,
      of_run_id: randomUUID(),
      from_uploaded_log: true,
      logged_orders: orders,
      from_stage: null,
      agents: 'recorded',
    };
    return this.sources.receive(scope.hotelId, mail.bytes, (tx, sourceMessageId) =>
      this.start(tx, scope, { sourceMessageId, filename: labelOf(mail), rerun, exchanges }),
    );
  }

  rerun(
    scope: HotelScope,
    replay: ReplayRun,
    { from_stage, agents }: RerunRequestDto,
  ): Promise<AcceptedReplayDto> {
    return this.database.transaction(scope, async (tx) => {
      // Keeps the purge away from the old run while it is copied.
      await tx.query(`SELECT FROM processing_runs WHERE id = $1 FOR KEY SHARE`, [replay.id]);
      const old = await findReplay(tx, scope, replay.replay_id);
      assertFinished(old);
      const rerun: Rerun = {
        of_replay_id: old.replay_id,
        of_run_id: old.id,
        from_uploaded_log: false,
        logged_orders: old.rerun?.logged_orders,
        from_stage: from_stage ?? null,
        agents,
      };
      return this.start(tx, scope, { sourceMessageId: old.source_message_id, filename: old.filename, rerun });
    });
  }

  private async start(
    tx: Transaction,
    { hotelId, account }: HotelScope,
    { filename, ...newRun }: Omit<NewRun, 'hotelId' | 'replayId'> & { filename: string | null },
  ): Promise<AcceptedReplayDto> {
    const replayId = randomUUID();
    const run = await this.runs.create(tx, { ...newRun, hotelId, replayId });
    await Promise.all([
      tx.query(`INSERT INTO replays VALUES ($1, $2, $3, $4, $5)`, [
        replayId,
        hotelId,
        account,
        filename,
        run.created_at,
      ]),
      this.runs.queue(tx, run),
    ]);
    return { replay_id: replayId, processing_run_id: run.id, status: run.status };
  }
}

/** Mail programs name a saved file after its subject, so the name is masked like one. */
function labelOf({ filename }: Upload): string | null {
  return filename ? storableText(maskCardNumbers(filename), 255) : null;
}

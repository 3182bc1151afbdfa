import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { Inject, Injectable } from '@nestjs/common';
import type { HotelScope } from '../../hotel-scope/hotel.guard.js';
import { SourceMessageEntity } from '../../mail/source/source-message.entity.js';
import { SourceMessages } from '../../mail/source/source-messages.js';
import { type Config, CONFIG } from '../../platform/config/config.js';
import { Database } from '../../platform/database/database.js';
import type { Transaction } from '../../platform/database/transaction.js';
import { SigningKeys } from '../../platform/signing/signing-keys.js';
import { executionIdOf } from '../../processing/runs/agent-stages.js';
import type { StageName } from '../../processing/stage-names.js';
import type { JournalPage, JournalQuery } from '../../provider-journal/journal-page.dto.js';
import { ProviderJournal } from '../../provider-journal/provider-journal.js';
import { findReplay, type ReplayRun } from '../find-replay.js';
import { signatureLines, signedTextOf } from './log-signature.js';
import { LogWriter } from './log-writer.js';
import { Spool } from './spool.js';

export interface SpooledAnswer {
  stream: Readable;
  length: number;
}

/** The audited reads of a replay. Each sees one database snapshot, and is whole or refused. */
@Injectable()
export class EvidenceService {
  constructor(
    @Inject(CONFIG) private readonly config: Config,
    private readonly database: Database,
    private readonly journal: ProviderJournal,
    private readonly signingKeys: SigningKeys,
    private readonly sources: SourceMessages,
  ) {}

  lifecycleLog(scope: HotelScope, replayId: string): Promise<SpooledAnswer> {
    return this.spooled(scope, replayId, async (writer, spool, run) => {
      await writer.writeContent();
      const content_sha256 = spool.sha256SoFar();
      const signature = this.signingKeys.sign(signedTextOf(content_sha256), run.signing_key_id ?? undefined);
      await spool.write(signatureLines({ ...signature, content_sha256 }));
    });
  }

  stageEntry(
    scope: HotelScope,
    replayId: string,
    stage: StageName,
    withRecords: boolean,
  ): Promise<SpooledAnswer> {
    return this.spooled(scope, replayId, (writer) => writer.writeStage(stage, withRecords));
  }

  journalPage(
    scope: HotelScope,
    replayId: string,
    stage: StageName,
    query: JournalQuery,
  ): Promise<JournalPage> {
    return this.inSnapshot(scope, replayId, (tx, run) =>
      this.journal.page(tx, executionIdOf(run.id, stage), query),
    );
  }

  async rawMail(scope: HotelScope, replayId: string): Promise<Buffer> {
    const findSource = (): Promise<SourceMessageEntity> =>
      this.inSnapshot(scope, replayId, (tx, run) =>
        tx.entities.findOneByOrFail(SourceMessageEntity, { id: run.source_message_id }),
      );
    const source = await findSource();
    return this.sources.bytesOf(scope.hotelId, source).catch(async (error: unknown) => {
      // If the purge came between, this throws the 404 or 410 instead.
      await findSource();
      throw error;
    });
  }

  private async spooled(
    scope: HotelScope,
    replayId: string,
    write: (writer: LogWriter, spool: Spool, run: ReplayRun) => Promise<void>,
  ): Promise<SpooledAnswer> {
    const spool = new Spool(join(this.config.DATA_DIR, 'spool'));
    try {
      await this.inSnapshot(scope, replayId, (tx, run) =>
        write(new LogWriter(tx, this.journal, run, spool), spool, run),
      );
      return { stream: await spool.read(), length: spool.length };
    } catch (error) {
      await spool.discard();
      throw error;
    }
  }

  private inSnapshot<Result>(
    scope: HotelScope,
    replayId: string,
    read: (tx: Transaction, run: ReplayRun) => Promise<Result>,
  ): Promise<Result> {
    const work = async (tx: Transaction): Promise<Result> => {
      // A locked journal is an unavailable one, and must not hang the reader.
      const [, run] = await Promise.all([
        tx.query(`SET LOCAL lock_timeout = '5s'`),
        findReplay(tx, scope, replayId),
      ]);
      return read(tx, run);
    };
    return this.database.transaction({ hotelId: scope.hotelId }, work, { snapshot: true });
  }
}

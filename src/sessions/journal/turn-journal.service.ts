import { Injectable } from '@nestjs/common';
import { Database } from '../../platform/database/database.js';
import type { Transaction } from '../../platform/database/transaction.js';
import { ApiError, notFound } from '../../platform/errors/errors.js';
import { JournalUnavailable } from '../../provider-journal/journal-errors.js';
import type { JournalPage } from '../../provider-journal/journal-page.dto.js';
import type { ProviderExchange } from '../../provider-journal/provider-exchange.js';
import { ProviderJournal } from '../../provider-journal/provider-journal.js';
import { readFloor } from '../../session-state/host/host-lookup.js';
import type { Viewer } from '../../session-state/host/viewer.js';
import { TurnEntity } from '../session.entities.js';
import type { RecordedTurnDto, TurnJournalQuery } from './turn-journal.dto.js';

@Injectable()
export class TurnJournalService {
  constructor(
    private readonly database: Database,
    private readonly journal: ProviderJournal,
  ) {}

  turns(viewer: Viewer, floorId: string): Promise<RecordedTurnDto[]> {
    return readFloor(this.database, viewer, floorId, async (tx, floor) => {
      const recorded: RecordedTurnDto[] = [];
      for (const turn of await turnsOf(tx, floor.id)) {
        recorded.push({
          id: turn.id,
          run_type: turn.run_type,
          status: turn.status,
          error_code: turn.error_code,
          started_at: turn.started_at.getTime(),
          finished_at: turn.finished_at?.getTime() ?? null,
          retain_until: turn.retain_until.getTime(),
          provider_exchange: hasExpired(turn) ? null : await this.exchangeOf(tx, turn),
        });
      }
      return recorded;
    });
  }

  page(viewer: Viewer, floorId: string, query: TurnJournalQuery): Promise<JournalPage> {
    return readFloor(this.database, viewer, floorId, async (tx, floor) => {
      const turn = (await turnsOf(tx, floor.id)).findLast(({ id }) => id === (query.turn_id ?? id));
      if (!turn) throw notFound('Turn');
      if (hasExpired(turn))
        throw new ApiError(410, 'journal_expired', "The turn's journal is past its retention");
      await this.exchangeOf(tx, turn);
      return this.journal.page(tx, turn.id, query);
    });
  }

  /** A journal that has gone missing must not read as an empty one. */
  private async exchangeOf(tx: Transaction, turn: TurnEntity): Promise<ProviderExchange | null> {
    const exchange = await this.journal.exchangeOf(tx, turn.id);
    if (turn.status === 'committed' && exchange?.outcome !== 'succeeded') {
      throw new JournalUnavailable('the attempt that answered is missing');
    }
    return exchange;
  }
}

function turnsOf(tx: Transaction, floorId: string): Promise<TurnEntity[]> {
  return tx.entities.find(TurnEntity, { where: { floor_id: floorId }, order: { started_at: 'ASC' } });
}

function hasExpired(turn: TurnEntity): boolean {
  return turn.retain_until.getTime() <= Date.now();
}

import { Injectable } from '@nestjs/common';
import type { HotelScope } from '../../hotel-scope/hotel.guard.js';
import { Database } from '../../platform/database/database.js';
import { readSnapshots } from '../../processing/runs/snapshots.js';
import { assertFinished, findReplay } from '../find-replay.js';
import { entriesOf, type Entry } from '../log/entries.js';
import { summaryOf } from '../replay.mapper.js';
import type { ComparisonDto, StageComparisonDto } from './comparison.dto.js';
import { differences } from './differences.js';

const MOST_CHANGES_LISTED = 200;

@Injectable()
export class ReplayComparer {
  constructor(private readonly database: Database) {}

  compare(scope: HotelScope, leftId: string, rightId: string): Promise<ComparisonDto> {
    return this.database.transaction(
      scope,
      async (tx) => {
        const [left, right] = [await findReplay(tx, scope, leftId), await findReplay(tx, scope, rightId)];
        [left, right].forEach(assertFinished);
        const rightEntries = entriesOf(right, await readSnapshots(tx, right.id));
        const stages = entriesOf(left, await readSnapshots(tx, left.id)).map((entry, index) =>
          compareStage(entry, rightEntries[index] as Entry),
        );
        const first = stages.find((stage) => !stage.identical);
        return {
          identical: !first,
          first_difference: first?.stage ?? null,
          left: summaryOf(left),
          right: summaryOf(right),
          stages,
        };
      },
      { snapshot: true },
    );
  }
}

function compareStage(left: Entry, right: Entry): StageComparisonDto {
  const changes = [...differences(left, right)];
  return {
    stage: left.stage,
    identical: changes.length === 0,
    left_status: left.status,
    right_status: right.status,
    change_count: changes.length,
    changes: changes.slice(0, MOST_CHANGES_LISTED),
  };
}

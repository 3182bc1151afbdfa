import { Injectable } from '@nestjs/common';
import { PRESENT } from '../../../booking/context/viewpoint.js';
import { linkKeys } from '../../../booking/threads/link-keys.js';
import { headByLinks } from '../../../booking/threads/thread-lookup.js';
import { Database } from '../../../platform/database/database.js';
import { outputsOf, type Stage, type StageContext, type StageOutcome } from '../stage.js';

/** Finds the thread by the mail's headers. The booking reference has its turn in `context_assembly`. */
@Injectable()
export class ThreadResolutionStage implements Stage<'thread_resolution'> {
  readonly name = 'thread_resolution';

  constructor(private readonly database: Database) {}

  async run(context: StageContext): Promise<StageOutcome<'thread_resolution'>> {
    const { hotel, source } = context.run;
    const from = { hotelId: hotel.id, mailSha256: source.sha256, horizon: PRESENT };
    const links = linkKeys(context.outputOf('mime_decoding'));
    const head = await headByLinks(
      { query: (sql, params) => this.database.query(context.scope, sql, params) },
      from,
      links,
    );
    return {
      input: outputsOf('mime_decoding'),
      output: {
        found: head !== null,
        session_id: head?.session_id ?? null,
        floor_id: head?.floor_id ?? null,
      },
    };
  }
}

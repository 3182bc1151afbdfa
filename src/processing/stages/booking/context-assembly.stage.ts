import { Injectable } from '@nestjs/common';
import { ContextLoader } from '../../../booking/context/context-loader.js';
import { Database } from '../../../platform/database/database.js';
import { outputsOf, type Stage, type StageContext, type StageOutcome } from '../stage.js';
import { bookingMailOf } from './booking-mail.js';

@Injectable()
export class ContextAssemblyStage implements Stage<'context_assembly'> {
  readonly name = 'context_assembly';

  constructor(
    private readonly database: Database,
    private readonly loader: ContextLoader,
  ) {}

  async run(context: StageContext): Promise<StageOutcome<'context_assembly'>> {
    const mail = bookingMailOf(context);
    const loaded = await this.database.transaction(context.scope, (tx) => this.loader.load(tx, mail), {
      snapshot: true,
    });
    return {
      input: outputsOf('mime_decoding', 'fact_validation', 'field_recovery'),
      output: {
        repeat: loaded.place !== null,
        ...loaded.context,
        orders: context.run.loggedOrders ?? loaded.context.orders,
      },
    };
  }
}

import { Injectable } from '@nestjs/common';
import { findStayMentions } from '../../../booking/facts/stay-mentions.js';
import { review } from '../../../booking/rules/review.js';
import { mailUnderCheck } from '../facts/stage-material.js';
import { outputsOf, type Stage, type StageContext, type StageOutcome } from '../stage.js';
import { bookingMailOf } from './booking-mail.js';

@Injectable()
export class BookingValidationStage implements Stage<'booking_validation'> {
  readonly name = 'booking_validation';

  async run(context: StageContext): Promise<StageOutcome<'booking_validation'>> {
    const { actions } = context.outputOf('booking_agent');
    const mentions = await findStayMentions(mailUnderCheck(context));
    const { checks, issues } = review(
      bookingMailOf(context),
      context.outputOf('context_assembly'),
      actions,
      mentions,
    );
    const totals = { passed: 0, failed: 0, not_checked: 0 };
    for (const { result } of checks) totals[result]++;
    return {
      input: outputsOf(
        'material_assembly',
        'fact_validation',
        'field_recovery',
        'context_assembly',
        'booking_agent',
      ),
      output: { totals, checks },
      issues,
    };
  }
}

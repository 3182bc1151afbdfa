import { Injectable } from '@nestjs/common';
import { bookingQuestion } from '../../../booking/questions/booking-question.js';
import { outputsOf, type Stage, type StageContext, type StageOutcome } from '../stage.js';
import { bookingMailOf } from './booking-mail.js';

@Injectable()
export class BookingAgentStage implements Stage<'booking_agent'> {
  readonly name = 'booking_agent';

  async run(context: StageContext): Promise<StageOutcome<'booking_agent'>> {
    const question = bookingQuestion(bookingMailOf(context), context.outputOf('context_assembly'));
    return {
      input: outputsOf('fact_validation', 'field_recovery', 'context_assembly'),
      output: await context.ask(question),
    };
  }
}

import { Injectable } from '@nestjs/common';
import { TurnRecorder } from '../../../booking/turns/turn-recorder.js';
import { outputsOf, type Stage, type StageContext, type StageOutcome } from '../stage.js';
import { bookingMailOf } from './booking-mail.js';

@Injectable()
export class TaskCreationStage implements Stage<'task_creation'> {
  readonly name = 'task_creation';

  constructor(private readonly turns: TurnRecorder) {}

  run(context: StageContext): StageOutcome<'task_creation'> {
    const { id, replayId, source, isRerun } = context.run;
    const turn = {
      run: { id, replayId, sourceMessageId: source.id, isRerun },
      mail: bookingMailOf(context),
      seen: context.outputOf('context_assembly'),
      actions: context.outputOf('booking_agent').actions,
      issues: context.issuesSoFar(),
    };
    return {
      commit: async (tx) => {
        const { recorded, issues } = await this.turns.record(tx, turn);
        return {
          input: outputsOf('context_assembly', 'booking_agent', 'booking_validation'),
          output: recorded,
          issues,
        };
      },
    };
  }
}

import { Injectable } from '@nestjs/common';
import { parsingQuestion } from '../../../booking/questions/parsing-question.js';
import { outputsOf } from '../stage.js';
import type { Stage, StageContext, StageOutcome } from '../stage.js';
import { shownToAgent } from './stage-material.js';

@Injectable()
export class ParsingAgentStage implements Stage<'parsing_agent'> {
  readonly name = 'parsing_agent';

  async run(context: StageContext): Promise<StageOutcome<'parsing_agent'>> {
    const question = parsingQuestion(shownToAgent(context));
    return {
      input: { ...outputsOf('intake', 'material_assembly'), prompt_version: question.promptVersion },
      output: await context.ask(question),
    };
  }
}

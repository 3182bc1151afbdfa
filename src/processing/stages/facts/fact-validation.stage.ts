import { Injectable } from '@nestjs/common';
import { validateFacts } from '../../../booking/facts/validate-facts.js';
import { outputsOf } from '../stage.js';
import type { Stage, StageContext, StageOutcome } from '../stage.js';
import { evidenceOf, mailUnderCheck } from './stage-material.js';

@Injectable()
export class FactValidationStage implements Stage<'fact_validation'> {
  readonly name = 'fact_validation';

  async run(context: StageContext): Promise<StageOutcome<'fact_validation'>> {
    const { requests, issues } = await validateFacts(
      context.outputOf('parsing_agent').requests,
      mailUnderCheck(context),
    );
    return {
      input: outputsOf('intake', 'material_assembly', 'parsing_agent'),
      output: { requests },
      issues,
      evidence: evidenceOf(requests.flatMap(({ facts }) => facts)),
    };
  }
}

import { Injectable } from '@nestjs/common';
import { missingFields, withoutAnsweredDoubts, withRecovered } from '../../../booking/facts/recovery.js';
import { validateFacts } from '../../../booking/facts/validate-facts.js';
import { recoveryQuestion } from '../../../booking/questions/recovery-question.js';
import { outputsOf } from '../stage.js';
import type { Stage, StageContext, StageOutcome } from '../stage.js';
import { evidenceOf, mailUnderCheck, shownToAgent } from './stage-material.js';

@Injectable()
export class FieldRecoveryStage implements Stage<'field_recovery'> {
  readonly name = 'field_recovery';

  async run(context: StageContext): Promise<StageOutcome<'field_recovery'>> {
    const known = context.outputOf('fact_validation').requests;
    const missing = missingFields(known);
    if (missing.length === 0)
      return { skipped: 'No required field is missing that a second reading could supply.' };

    const question = recoveryQuestion({ ...shownToAgent(context), requests: known, missing });
    const merged = withRecovered(known, missing, await context.ask(question));
    const { requests, issues } = await validateFacts(merged, mailUnderCheck(context));
    const asked = new Map(missing.map(({ request, fields }) => [request, fields]));
    const knownFacts = new Set(known.flatMap(({ facts }) => facts));
    return {
      input: {
        ...outputsOf('intake', 'material_assembly', 'fact_validation'),
        prompt_version: question.promptVersion,
        missing,
      },
      output: {
        requests: requests.map((request, index) => withoutAnsweredDoubts(request, asked.get(index) ?? [])),
      },
      issues,
      evidence: evidenceOf(requests.flatMap(({ facts }) => facts.filter((fact) => !knownFacts.has(fact)))),
    };
  }
}

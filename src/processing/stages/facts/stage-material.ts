import type { MailUnderCheck } from '../../../booking/facts/fact-checker.js';
import type { Fact } from '../../../booking/questions/facts.js';
import type { ParsingData } from '../../../booking/questions/question-data.js';
import type { StageContext, StageResult } from '../stage.js';

export function shownToAgent(context: StageContext): Omit<ParsingData, 'task'> {
  const { material, today, roomTypes } = mailUnderCheck(context);
  return { today, hotel: { name: context.run.hotel.name, room_types: roomTypes }, mail: material };
}

export function mailUnderCheck(context: StageContext): MailUnderCheck {
  return {
    material: context.outputOf('material_assembly'),
    today: context.outputOf('intake').today,
    roomTypes: context.run.hotel.tables.room_types,
  };
}

export function evidenceOf(facts: Fact[]): StageResult<unknown>['evidence'] {
  return facts.map(({ evidence, field, value }) => ({ ...evidence, field, value }));
}

import type { FactField } from '../../../booking/questions/facts.js';
import { fold } from '../../../booking/wording/fold.js';
import { spanOf } from '../../../booking/wording/patterns.js';
import { mealPlanIn } from '../../../booking/wording/terms.js';
import { withoutStruck } from '../../../booking/wording/struck.js';
import type { MaterialPart } from '../../../mail/material.js';
import { evidenceOf } from '../layout/clause.js';
import type { Clause } from '../layout/clause.js';
import { nameAfterRoom, namesAfterLabel, namesInField, titledNames } from './names.js';
import { pricesOf } from './prices.js';
import type { Detail, SaidRoom, ScannedClause } from './statement.js';

const MAX_TERM_LENGTH = 120;

/** Names, meals, prices and terms. */
export function detailsOf(clause: ScannedClause, rooms: SaidRoom[]): Detail[] {
  const { label, text, scan } = clause;
  const fact = (field: FactField, value: string): Detail => ({
    field,
    value,
    room_line: null,
    evidence: clause.evidenceAt(),
  });
  const value = label ? text.slice(text.indexOf(':') + 1).trim() : '';
  const term = { hotel: 'hotel_name', payer: 'payer', guarantee: 'guarantee' } as const;
  if (label === 'hotel' || label === 'payer' || label === 'guarantee') {
    return value.length <= MAX_TERM_LENGTH && !value.includes('[struck') ? [fact(term[label], value)] : [];
  }
  if (label === 'name' || (label === 'guests' && scan.quantities.length === 0)) {
    return namesInField(value).map((name) => fact('guest_name', name));
  }
  const meal = mealPlanIn(scan.rest);
  const isQuoted = meal !== null && mealPlanIn(fold(clause.evidenceAt().quote)) === meal;
  return [
    ...titledNames(clause).map((match) => ({
      ...fact('guest_name', match[0]),
      evidence: clause.evidenceAt(spanOf(match)),
    })),
    ...namesAfterLabel(clause).map((name) => fact('guest_name', name)),
    ...nameAfterRoom(clause).map((name) => fact('guest_name', name)),
    ...(isQuoted ? [fact('meal_plan', meal)] : []),
    ...pricesOf(clause, rooms),
  ];
}

export function namesInCell({ text, quote = text }: Clause, part: MaterialPart): Detail[] {
  const names = namesInField(withoutStruck(text.slice(text.indexOf(':') + 1)).trim());
  return names.map((value) => ({
    field: 'guest_name',
    value,
    room_line: null,
    evidence: evidenceOf(part, quote),
  }));
}

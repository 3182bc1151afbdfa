// Whatever a column counts, the row of totals must be the sum of the rows above it.
import { Decimal } from 'decimal.js';
import { fold } from '../../../booking/wording/fold.js';
import { labelOf } from '../../../booking/wording/labels.js';
import { amountOf, findMoney } from '../../../booking/wording/money.js';
import { withoutStruck } from '../../../booking/wording/struck.js';
import type { MaterialPart } from '../../../mail/material.js';
import { cellsOf, RULE, separatorOf } from '../layout/cells.js';
import { evidenceOf, MAX_QUOTE } from '../layout/clause.js';
import { isTotalRow } from '../layout/tables.js';
import { type Check, partsToProofread } from './proof.js';

const A_NUMBER = /^\d{1,3}(?:,?\d{3})*(?:\.\d\d)?\s?(?:rooms?|pax|[间室人位名]|ห้อง|ท่าน)?$/;
const FAR_MORE = 20;
const FEWEST_ROWS = 2;

function numberIn(cell: string): Decimal | null {
  const [sum] = findMoney(cell);
  if (sum && sum.end - sum.start === cell.length) return new Decimal(sum.amount);
  return A_NUMBER.test(cell) ? new Decimal(amountOf(cell.replace(/[^\d.,]/g, ''))) : null;
}

/** Under "Nights | 3" and "Adults | 2", a form's total is money. */
function mayBeSumOf(total: Decimal, values: Decimal[]): boolean {
  return total.lessThan(Decimal.sum(...values).times(FAR_MORE));
}

/** `above` is the table's other lines, upwards. */
function addsUp(totals: string[], above: string[][]): boolean {
  return totals.every((cell, column) => {
    const total = numberIn(cell);
    const end = above.findIndex((row) => /\p{L}/u.test(row[column] ?? '') && !numberIn(row[column] ?? ''));
    const label = labelOf(above[end]?.[column] ?? '');
    if (
      !total ||
      end < FEWEST_ROWS ||
      /\d/.test(above[end]?.join('') ?? '') ||
      label === 'nights' ||
      label === 'rate'
    )
      return true;
    const rows = above.slice(0, end);
    const values = rows.flatMap((row) => numberIn(row[column] ?? '') ?? []);
    return (
      rows.some(isTotalRow) ||
      values.length < rows.length ||
      !mayBeSumOf(total, values) ||
      Decimal.sum(...values).equals(total)
    );
  });
}

function wrongTotalIn({ text }: MaterialPart): string | undefined {
  const lines = text.split('\n').filter((line) => !RULE.test(line) || line.trim() === '');
  let above: string[][] = [];
  return lines.find((line) => {
    const cells = cellsOf(withoutStruck(fold(line)), separatorOf(line));
    if (cells.length !== above[0]?.length) above = [];
    const isWrong = isTotalRow(cells) && !addsUp(cells, above);
    above.unshift(cells);
    return isWrong;
  });
}

const wrongTotal: Check = {
  note: "A table's total is not the sum of its rows.",
  find({ parts }) {
    for (const part of partsToProofread(parts)) {
      const text = wrongTotalIn(part);
      if (text !== undefined) return { facts: [], evidence: evidenceOf(part, text.slice(0, MAX_QUOTE)) };
    }
    return undefined;
  },
};

export const TABLE_TOTAL_CHECKS = [wrongTotal];

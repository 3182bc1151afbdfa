import type { ChangeDto, ComparisonDto } from '../../replay/compare/comparison.dto.js';
import { counted, printLines } from '../terminal/output.js';

const CHANGES_SHOWN = 8;
const VALUE_WIDTH = 100;

export function printComparison({ identical, first_difference, left, right, stages }: ComparisonDto): void {
  printLines(`A  ${left.replay_id}  ${left.status}`, `B  ${right.replay_id}  ${right.status}`, '');
  printLines(identical ? 'Identical in every stage.' : `First difference: ${first_difference}`);
  for (const { stage, changes, change_count } of stages.filter((one) => !one.identical)) {
    const hidden = change_count - CHANGES_SHOWN;
    printLines('', `${stage} (${counted(change_count, 'change')})`);
    printLines(...changes.slice(0, CHANGES_SHOWN).map(describeChange));
    if (hidden > 0) printLines(`  and ${hidden} more; add --json to see them`);
  }
}

function describeChange({ path, left, right }: ChangeDto): string {
  const [a, b] = [left, right].map((value) => JSON.stringify(value) ?? '(absent)') as [string, string];
  // Two long texts are shown from just before the place where they part.
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  const from = same > VALUE_WIDTH / 2 ? same - 20 : 0;
  const excerpt = (text: string): string =>
    `${from ? '…' : ''}${text.slice(from, from + VALUE_WIDTH)}${text.length > from + VALUE_WIDTH ? '…' : ''}`;
  return `  ${path}: ${excerpt(a)} -> ${excerpt(b)}`;
}

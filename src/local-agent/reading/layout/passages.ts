import { fold } from '../../../booking/wording/fold.js';
import { anyOf, pattern, raw } from '../../../booking/wording/patterns.js';
import type { LineScanner } from '../../../booking/wording/scan-line.js';
import type { MaterialPart } from '../../../mail/material.js';
import { BAR, CELL_BORDER, cellsOf, RULE } from './cells.js';
import { BREAK, BULLET, MAX_QUOTE } from './clause.js';
import type { Clause, Passage } from './clause.js';
import { comparesAges } from './compared-columns.js';
import { fieldsOf, pairedCells, spacedFields } from './fields.js';
import { nightGridAt } from './night-grids.js';
import { withoutRunningNumbers } from './running-numbers.js';
import { sentencesOf, wraps } from './sentences.js';
import { sideBySideAt } from './side-by-side.js';
import { type Table, tableHeadedBy } from './table-headings.js';
import { isOldRow, rowClauses, totalClauses } from './tables.js';
import { bedsBelow, countBelow, pairBelow, valueBelow } from './stacked-fields.js';

/** A number, a label and its value, or two labels with theirs. */
const TABBED_FIELDS = /^(?:\d\d?|[^\t\d]+\t[^\t]+)\t[^\t\d]+\t[^\t]+$/;
const NUMBERED = /[\da-h①-⑳一-龥]/;
const ITEM_HEADING = pattern(
  raw`^[\s*#【[-]{0,6}(?:${anyOf('booking, reservation, request, group, stay, item', '预订, 订单, 予约, 团')}\s?(?:no\.?|#)?\s?[\da-d一二三四五](?![\da-z-])|第[一二三四五\d][个批团笔单]|${anyOf('first, second, third')}\s(?:booking|stay|group))`,
);
const SIGN_OFF = pattern(
  raw`^\s{0,8}(?:--\s?|${anyOf(
    '(?:(?:thanks?(?: you)?|many thanks),? (?:and|&) )?(?:with )?(?:(?:best|kind|warm(?:est)?) )?(?:regards|rgds|wishes), (?:yours )?(?:sincerely|faithfully), brgds, cheers, sent from my [a-z]+',
    '此致, 顺[祝颂]商[祺安], 祝好, 敬具, ขอแสดงความนับถือ',
  )}[\s,.!]{0,3})$`,
);
const CLOSES = /^\s*(?:(?:many )?thank|(?:best|kind|warm)\b|regards|cheers|yours|谢谢|謝謝)/i;
export const POSTSCRIPT = pattern(raw`^\s*${anyOf(raw`p\.?\s?s`, raw`追[伸记], 又及, ป\.?ล`)}`);
/** What is added below the writer's name is no part of the signature. */
const AFTERTHOUGHT = pattern(
  raw`${POSTSCRIPT.source}|^\s*${anyOf(raw`n\.?b, sorry, oh, oops, actually, also, btw, update, edit, correction, one more thing`, '另[:外], 补充, 更正')}`,
);
const MAIL_HEADER = pattern(
  raw`^\s{0,4}(?:from|sent|to|cc|date|发件人|寄件者|收件[人者]|发送时间|抄送|差出人|送信日时|宛先|จาก|ถึง|ส่ง)\s?:(?<!^\s*(?:from|to)\s?:(?=\s*\d))`,
);

/** Cuts a part into sentences, fields and rows. */
export function passagesOf(part: MaterialPart, scan: LineScanner): Passage[] {
  const lines = part.text.split('\n');
  const listed = withoutRunningNumbers(lines);
  const passages: Passage[] = [];
  let table: Table | null = null;
  let pending: number = BREAK.item;
  let inSignature = false;
  const add = (clauses: Clause[], kind: Passage['kind'], atLeast: number): void => {
    passages.push({ part, clauses, kind, break: Math.max(pending, atLeast), inSignature });
    pending = 0;
  };
  for (let index = 0; index < lines.length; index++) {
    let line = lines[index] ?? '';
    const opening = fold(line.slice(0, 80));
    if (RULE.test(line)) {
      pending = Math.max(pending, BREAK.paragraph);
      continue;
    }
    if (part.kind === 'forwarded' && index < 10 && MAIL_HEADER.test(opening)) continue;
    if (AFTERTHOUGHT.test(opening)) inSignature = false;
    else if (SIGN_OFF.test(opening) && passages.length > 0) inSignature = true;

    const grid = nightGridAt(lines, index, scan);
    if (grid) {
      add(grid.clauses, 'item', BREAK.line);
      index = grid.lastLine;
      continue;
    }
    const comparing: Table | null = table && comparesAges(table.columns) ? table : null;
    const turned = comparing ? null : sideBySideAt(lines, index, scan);
    if (turned) {
      for (const column of turned.columns) add(column, 'row', BREAK.item);
      index = turned.lastLine;
      continue;
    }
    const totals = table && totalClauses(line, table);
    if (totals) {
      add(totals, 'item', BREAK.line);
      continue;
    }
    const compared: Clause[] | null = comparing && rowClauses(line, comparing);
    const header: Table | null = compared ? null : tableHeadedBy(line, lines[index - 1] ?? '', scan);
    const row: Clause[] | null =
      compared ?? (!header && table && !comparing ? rowClauses(line, table) : null);
    table = header ?? tableAfter(line, table, row !== null);
    if (header) continue;
    if (row) {
      add(row, 'row', BREAK.item);
      continue;
    }
    if (BAR.test(line) || TABBED_FIELDS.test(line)) {
      add(pairedCells(cellsOf(line, CELL_BORDER).filter(Boolean), line), 'item', BREAK.line);
      continue;
    }
    const entry = listed.get(index);
    if (entry !== undefined) {
      add([{ text: entry, quote: line.trim().slice(0, MAX_QUOTE) }], 'item', BREAK.line);
      continue;
    }
    const spaced = spacedFields(line);
    if (spaced) {
      add(spaced, 'item', BREAK.line);
      continue;
    }
    const below =
      countBelow(lines, index) ??
      bedsBelow(lines, index, scan) ??
      pairBelow(lines, index) ??
      valueBelow(lines, index);
    if (below) {
      add(below.clauses, 'prose', BREAK.line);
      index = below.index;
      continue;
    }
    const bullet = BULLET.exec(opening)?.[0] ?? '';
    const opensItem = NUMBERED.test(bullet) || ITEM_HEADING.test(opening);
    const lineBreak = opensItem ? BREAK.item : BREAK.line;
    const kind = bullet || opensItem ? 'item' : 'prose';
    const fields = fieldsOf(line.slice(bullet.length));
    if (fields) {
      add(fields, kind, lineBreak);
      continue;
    }
    while (wraps(lines[index] ?? '', lines[index + 1] ?? '', scan)) line += `\n${lines[++index]}`;
    sentencesOf(line.slice(bullet.length)).forEach((text, position) =>
      add([{ text }], kind, position === 0 ? lineBreak : BREAK.sentence),
    );
  }
  return passages;
}

/** A title between a table's rows does not end it; a row of another shape does. */
function tableAfter(line: string, table: Table | null, isRow: boolean): Table | null {
  if (table && isRow) return { ...table, isInterrupted: false, followsOldRow: isOldRow(line, table) };
  return table?.separator === CELL_BORDER && !BAR.test(line) && !CLOSES.test(line)
    ? { ...table, isInterrupted: true }
    : null;
}

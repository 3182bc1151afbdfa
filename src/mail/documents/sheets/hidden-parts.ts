import type { WorkBook, WorkSheet } from '@e965/xlsx';
import { itemAt } from '../sorted.js';
import { walkXml, type Attributes } from '../xml.js';

export interface HiddenParts {
  isSheetHidden: boolean;
  isRowHidden(row: number): boolean;
  isColumnHidden(column: number): boolean;
}

/** A row or column that is dragged shut is as hidden as one that is marked so. */
export function hiddenParts(workbook: WorkBook, sheet: WorkSheet, index: number): HiddenParts {
  const { '!rows': rows = [], '!cols': columns = [] } = sheet;
  return {
    isSheetHidden: Boolean(workbook.Workbook?.Sheets?.[index]?.Hidden),
    isRowHidden: (row) => Boolean(rows[row]?.hidden) || rows[row]?.hpt === 0,
    isColumnHidden: (column) => Boolean(columns[column]?.hidden) || columns[column]?.width === 0,
  };
}

/** The rows or columns of an .ods sheet, where one element can stand for a million. */
class Lines {
  private readonly hidden: { start: number; end: number }[] = [];
  private count = 0;

  add(attributes: Attributes, repeated: string): void {
    const start = this.count;
    this.count += Number(attributes[repeated]) || 1;
    if (/^(?:collapse|filter)$/.test(attributes['table:visibility'] ?? ''))
      this.hidden.push({ start, end: this.count });
  }

  isHidden = (line: number): boolean => line < (itemAt(this.hidden, line)?.end ?? 0);
}

/** SheetJS does not read what an .ods file hides. One entry for each sheet. */
export function hiddenPartsOfOds(content: Buffer): HiddenParts[] {
  const sheets: HiddenParts[] = [];
  const hiddenStyles = new Set<string | undefined>();
  let style = '';
  let [rows, columns] = [new Lines(), new Lines()];
  walkXml(content, {
    onopentag(name, attributes) {
      if (name === 'style:style') style = attributes['style:name'] ?? '';
      if (name === 'style:table-properties' && attributes['table:display'] === 'false')
        hiddenStyles.add(style);
      if (name === 'table:table-row') rows.add(attributes, 'table:number-rows-repeated');
      if (name === 'table:table-column') columns.add(attributes, 'table:number-columns-repeated');
      if (name !== 'table:table') return;
      [rows, columns] = [new Lines(), new Lines()];
      const isSheetHidden = hiddenStyles.has(attributes['table:style-name']);
      sheets.push({ isSheetHidden, isRowHidden: rows.isHidden, isColumnHidden: columns.isHidden });
    },
  });
  return sheets;
}

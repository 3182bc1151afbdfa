import { cellTag } from './rich-text.js';

/** Turns RTF's paragraphs and tables into HTML. RTF marks only the ends of cells and rows. */
export class RtfLayout {
  /** Where the open cell starts in `html`. */
  private cellStart = 0;
  private table: 'none' | 'in_row' | 'after_row' = 'none';
  private isInTable = false;
  /** Which of the row's cells continue the one above. The last entry is for the cell being defined. */
  private continued = [false];
  private column = 0;

  constructor(private readonly html: string[]) {}

  take(word: string): void {
    const { html, continued } = this;
    if (word === 'intbl' || word === 'trowd' || word === 'pard') this.isInTable = word !== 'pard';
    if (word === 'trowd') this.continued = [false];
    else if (word === 'clvmrg') continued[continued.length - 1] = true;
    else if (word === 'cellx') continued.push(false);
    else if (word === 'nestcell') html.push('<br>');
    else if (/^(?:par|line|page|\n|\r)$/.test(word)) {
      this.leaveTable();
      html.push('<br>');
      if (!this.isInTable && this.table === 'none') this.cellStart = html.length;
    } else if (word === 'cell') {
      const opening = { none: '<table><tr>', after_row: '<tr>', in_row: '' }[this.table];
      const tag = cellTag(1, continued[this.column++] ?? false);
      html.push(`${opening}${tag}${html.splice(this.cellStart).join('')}</td>`);
      this.cellStart = html.length;
      this.table = 'in_row';
    } else if (word === 'row') [this.table, this.column] = ['after_row', 0];
  }

  /** Also at the document's end, or what follows the last table would stand inside it. */
  leaveTable(): void {
    if (this.table !== 'after_row' || this.isInTable) return;
    this.html.splice(this.cellStart++, 0, '</table>');
    this.table = 'none';
  }
}

import { edgedRow, writeCellTags, type EdgedCell } from './cell-edges.js';

/** Turns RTF's paragraphs and tables into HTML. RTF marks only the ends of cells and rows. */
export class RtfLayout {
  /** Where the open cell starts in `html`. */
  private cellStart = 0;
  private table: 'none' | 'in_row' | 'after_row' = 'none';
  private isInTable = false;
  /** The row's cells as they are defined, which may be before their text or after it. */
  private defined: Omit<EdgedCell, 'tag'>[] = [];
  private isContinued = false;
  /** Where the tags of the row's cells are in `html`. */
  private readonly tags: number[] = [];
  private readonly rows: EdgedCell[][] = [];

  constructor(private readonly html: string[]) {}

  take(word: string, parameter: number): void {
    const { html, defined, isContinued } = this;
    if (word === 'intbl' || word === 'trowd' || word === 'pard') this.isInTable = word !== 'pard';
    if (word === 'trowd') this.defined = [];
    else if (word === 'clvmrg') this.isContinued = true;
    else if (word === 'cellx') {
      defined.push({ right: parameter, isContinued });
      this.isContinued = false;
    } else if (word === 'nestcell') html.push('<br>');
    else if (/^(?:par|line|page|column|sect|\n|\r)$/.test(word)) {
      if (!this.isInTable) this.leaveTable();
      html.push('<br>');
      if (!this.isInTable && this.table === 'none') this.cellStart = html.length;
    } else if (word === 'cell') {
      const content = html.splice(this.cellStart).join('');
      html.push({ none: '<table><tr>', after_row: '<tr>', in_row: '' }[this.table]);
      this.tags.push(html.push('<td>') - 1);
      this.cellStart = html.push(`${content}</td>`);
      this.table = 'in_row';
    } else if (word === 'row' && this.table === 'in_row') {
      this.rows.push(edgedRow(this.tags.splice(0), defined));
      this.table = 'after_row';
    }
  }

  /** Also at the document's end, or what follows the last table would stand inside it. */
  leaveTable(): void {
    if (this.table !== 'after_row') return;
    writeCellTags(this.html, this.rows.splice(0));
    this.html.splice(this.cellStart++, 0, '</table>');
    this.table = 'none';
  }
}

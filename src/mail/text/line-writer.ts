import { struck } from './table-text.js';

const DEEPEST_QUOTE = 8;

/** Collects running text into lines, with `>` before quoted ones and struck-out runs marked. */
export class LineWriter {
  quoteDepth = 0;
  private readonly lines: string[] = [];
  private line = '';
  private struckRun = '';

  get lineCount(): number {
    return this.lines.length;
  }

  write(text: string, isStruck = false): void {
    if (isStruck) {
      this.struckRun += text;
      return;
    }
    this.endStruckRun();
    this.line += text;
  }

  /** Ends the line even when it is empty, as `<br>` does. */
  breakLine(): void {
    this.endStruckRun();
    this.addLine(this.line.replace(/ {2,}/g, ' ').trim());
    this.line = '';
  }

  endLine(): void {
    // A no-break space is how editors keep an empty line.
    if (/[^ ]/.test(this.line) || /[^ ]/.test(this.struckRun)) this.breakLine();
    this.line = this.struckRun = '';
  }

  endParagraph(): void {
    this.endLine();
    this.addLine('');
  }

  addLine(line: string): void {
    if (!line && !this.lines.at(-1)) return;
    this.lines.push(
      line && this.quoteDepth ? `${'>'.repeat(Math.min(this.quoteDepth, DEEPEST_QUOTE))} ${line}` : line,
    );
  }

  removeFromLine(index: number, text: string): void {
    const line = this.lines[index];
    if (line) this.lines[index] = line.replace(text, '');
  }

  finish(): string[] {
    this.endLine();
    return this.lines.at(-1) === '' ? this.lines.slice(0, -1) : this.lines;
  }

  private endStruckRun(): void {
    const run = this.struckRun;
    const words = run.trim();
    this.line += words
      ? `${run.startsWith(' ') ? ' ' : ''}${struck(words)}${run.endsWith(' ') ? ' ' : ''}`
      : run;
    this.struckRun = '';
  }
}

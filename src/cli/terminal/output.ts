/** Controls, line separators, and the marks that reverse the direction of text. */
const UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;
const WIDE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\u3000-\u303f\u30fc\uff01-\uff60]/gu;
const ZERO_WIDTH = /\p{Mn}/gu;

/** Mail, file names and logs are other people's text: none of it may steer the terminal. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

export function printLines(...lines: string[]): void {
  for (const line of lines) console.log(printable(line));
}

export function printProblem(message: string): void {
  console.error(`agentbus: ${printable(message)}`);
}

/** The escapes of `printable` are JSON's own, so the value is unchanged. */
export function printJson(value: unknown): void {
  printLines(...JSON.stringify(value, null, 2).split('\n'));
}

export function printTable(heading: string[], body: string[][]): void {
  const rows = [heading, ...body].map((row) => row.map(printable));
  const widths = heading.map((_, column) =>
    rows.reduce((widest, row) => Math.max(widest, widthOf(row[column] ?? '')), 0),
  );
  for (const row of rows) {
    const cells = row.map((cell, column) => cell + ' '.repeat((widths[column] ?? 0) - widthOf(cell)));
    console.log(cells.join('  ').trimEnd());
  }
}

function widthOf(text: string): number {
  return [...text.replace(ZERO_WIDTH, '').replace(WIDE, '..')].length;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

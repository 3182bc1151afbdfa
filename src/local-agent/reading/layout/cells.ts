export const CELL_BORDER = /[|｜\t│┃]/;
/** A border that is drawn, unlike a tab, which may be only an indent. */
export const BAR = /[|｜│┃]/;
export const SPACES = /\s{2,}|\u3000/;

export function cellsOf(line: string, separator: RegExp): string[] {
  return (separator === CELL_BORDER ? line : line.trim()).split(separator).map((cell) => cell.trim());
}

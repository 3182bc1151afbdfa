export const CELL_BORDER = /[|｜\t│┃]/;
/** A border that is drawn, unlike a tab, which may be only an indent. */
export const BAR = /[|｜│┃]/;
export const RULE = /^[\s|:=_*+~\u2500-\u257f-]*$/;
const FRAMED = /^\s*[|｜│┃](.*)[|｜│┃]\s*$/;
export const SPACES = /\s{2,}|\u3000/;

/** A typed table may have a border all round, which is no empty column. */
export function cellsOf(line: string, separator: RegExp): string[] {
  return (separator === CELL_BORDER ? (FRAMED.exec(line)?.[1] ?? line) : line.trim())
    .split(separator)
    .map((cell) => cell.trim());
}

/** Where a line has no borders, spaces part its cells. */
export function separatorOf(line: string): RegExp {
  return CELL_BORDER.test(line) ? CELL_BORDER : SPACES;
}

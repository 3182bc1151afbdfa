// SheetJS reads a workbook's styles, but does not say which cell has which.
import type { WorkBook } from '@e965/xlsx';
import { eachTag } from '../xml.js';

interface Styles {
  Fonts?: { strike?: number }[];
  CellXf?: { fontId?: number | string; numFmtId?: number }[];
}

export interface CellStyle {
  isStruck: boolean;
  isLocalDate: boolean;
}

/** The date formats that the Chinese, Japanese, Korean and Thai Excel have built in, and so never spell out. */
const LOCAL_DATE_FORMAT = /^(?:2[7-9]|3[01456]|5[0-8]|7[1-47]|81)$/;

/** The cells of one .xlsx sheet whose style changes how they read, by addresses such as `B7`. */
export function styledCells(workbook: WorkBook, xml: Buffer | undefined): Map<string, CellStyle> {
  const { Fonts = [], CellXf = [] } = (workbook as { Styles?: Styles }).Styles ?? {};
  const styles = CellXf.map(({ fontId, numFmtId }) => {
    const isStruck = Boolean(Fonts[Number(fontId)]?.strike);
    const isLocalDate = LOCAL_DATE_FORMAT.test(String(numFmtId));
    return isStruck || isLocalDate ? { isStruck, isLocalDate } : null;
  });
  const cells = new Map<string, CellStyle>();
  if (!styles.some(Boolean)) return cells;

  eachTag(xml, 'c', ({ r, s }) => {
    const style = styles[Number(s)];
    if (r && style) cells.set(r, style);
  });
  return cells;
}

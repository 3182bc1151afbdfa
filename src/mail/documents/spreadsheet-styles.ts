// SheetJS reads a workbook's styles, but does not say which cell has which.
import type { WorkBook } from '@e965/xlsx';
import { Parser } from 'htmlparser2';
import type { Archive } from './archive.js';

interface Styles {
  Fonts?: { strike?: number }[];
  CellXf?: { fontId?: number | string }[];
}

function eachTag(
  xml: Buffer | undefined,
  tag: string,
  visit: (attributes: Record<string, string>) => void,
): void {
  const onopentag = (name: string, attributes: Record<string, string>): void => {
    if (name === tag || name.endsWith(`:${tag}`)) visit(attributes);
  };
  new Parser({ onopentag }, { xmlMode: true }).end(xml?.toString());
}

/** The addresses, such as `B7`, of the struck-out cells in one sheet of an .xlsx file. */
export function struckCells(workbook: WorkBook, archive: Archive, sheetIndex: number): Set<string> {
  const { Fonts = [], CellXf = [] } = (workbook as { Styles?: Styles }).Styles ?? {};
  const isStruck = CellXf.map(({ fontId }) => Boolean(Fonts[Number(fontId)]?.strike));
  const addresses = new Set<string>();
  if (!isStruck.includes(true)) return addresses;

  const relation = (workbook.Workbook?.Sheets?.[sheetIndex] as { id?: string } | undefined)?.id;
  eachTag(archive.get('xl/_rels/workbook.xml.rels'), 'Relationship', ({ Id, Target = '' }) => {
    if (Id !== relation) return;
    eachTag(archive.get(Target.startsWith('/') ? Target.slice(1) : `xl/${Target}`), 'c', ({ r, s }) => {
      if (r && isStruck[Number(s)]) addresses.add(r);
    });
  });
  return addresses;
}

import { Parser } from 'htmlparser2';
import WordExtractor from 'word-extractor';
import { htmlToText } from '../text/html-to-text.js';
import { rowText } from '../text/table-text.js';
import type { Archive } from './archive.js';

type Attributes = Record<string, string>;

/** Word's and OpenDocument's elements, as the HTML that reads the same. */
const AS_HTML = new Map(
  Object.entries({
    'w:p': 'div',
    'w:tbl': 'table',
    'w:tr': 'tr',
    'w:del': 'del',
    'w:moveFrom': 'del',
    'w:br': 'br',
    'w:cr': 'br',
    // A second copy of a text box, for older readers.
    'mc:Fallback': 'template',
    'text:p': 'div',
    'text:h': 'div',
    'text:line-break': 'br',
    'text:deletion': 'template',
    'table:table': 'table',
    'table:table-row': 'tr',
    'table:table-cell': 'td',
    'table:covered-table-cell': 'td',
  }),
);
const AS_TEXT = new Map(
  Object.entries({ 'w:tab': ' ', 'w:noBreakHyphen': '-', 'text:tab': ' ', 'text:s': ' ' }),
);
const TEXT_PARTS = [
  /^word\/header\d*\.xml$/,
  /^(?:word\/document\d*|content)\.xml$/,
  /^word\/(?:footnotes|endnotes|comments|footer\d*)\.xml$/,
];

const isOn = ({ 'w:val': value = '1' }: Attributes): boolean => !/^(?:0|false|off)$/.test(value);

/** A cell's and a run's properties follow their opening tag, so the HTML for both is settled at their end. */
class WordXmlReader {
  readonly html: string[] = [];
  private readonly open: string[] = [];
  private run = { isStruck: false, isHidden: false };
  private cell: { tag: number; column: number; columns: number } | null = null;
  private readonly tables: { column: number; above: { tag: number; columns: number; rows: number }[] }[] = [];

  onopentag(name: string, attributes: Attributes): void {
    this.open.push(name);
    const tag = AS_HTML.get(name);
    this.html.push(tag ? `<${tag}>` : (AS_TEXT.get(name) ?? ''));
    if (name === 'w:r') this.run = { isStruck: false, isHidden: false };
    if (name === 'w:strike' || name === 'w:dstrike') this.run.isStruck = isOn(attributes);
    if (name === 'w:vanish') this.run.isHidden = isOn(attributes);
    if (name === 'w:tbl') this.tables.push({ column: 0, above: [] });
    this.placeCell(name, attributes);
  }

  ontext(text: string): void {
    const element = this.open.at(-1) ?? '';
    if (!/^(?:w:t|w:delText|text:(?:p|h|span|a))$/.test(element) || this.run.isHidden) return;
    const escaped = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
    this.html.push(this.run.isStruck ? `<s>${escaped}</s>` : escaped);
  }

  onclosetag(name: string): void {
    this.open.pop();
    const tag = AS_HTML.get(name);
    if (tag && tag !== 'br')
      this.html.push(tag === 'div' && this.html.at(-1) === '<div>' ? '<br></div>' : `</${tag}>`);
    if (name === 'w:tbl') this.tables.pop();
  }

  private placeCell(name: string, attributes: Attributes): void {
    const table = this.tables.at(-1);
    if (!table) return;
    if (name === 'w:tr') table.column = 0;
    if (name === 'w:tc') this.cell = { tag: this.html.push('<td>') - 1, column: table.column++, columns: 1 };
    const { cell } = this;
    if (!cell) return;
    if (name === 'w:gridSpan') {
      cell.columns = Number(attributes['w:val']) || 1;
      table.column += cell.columns - 1;
      this.html[cell.tag] = `<td colspan=${cell.columns}>`;
    }
    if (name !== 'w:vMerge') return;
    const top = table.above[cell.column];
    if (attributes['w:val'] === 'restart' || !top) table.above[cell.column] = { ...cell, rows: 1 };
    else {
      this.html[top.tag] = `<td colspan=${top.columns} rowspan=${++top.rows}>`;
      this.html[cell.tag] = '';
    }
  }
}

/** A .docx or .odt file: its page headers, text, tables, text boxes, notes and footers. */
export function readZippedDocument(archive: Archive): string {
  const parts = TEXT_PARTS.flatMap((pattern) => [...archive].filter(([name]) => pattern.test(name)));
  const texts = parts.map(([, xml]) => {
    const reader = new WordXmlReader();
    new Parser(reader, { xmlMode: true }).end(xml.toString());
    return htmlToText(reader.html.join('')).text;
  });
  return [...new Set(texts.filter(Boolean))].join('\n\n');
}

/** A Word 97 file. Its reader ends each table cell with a tab. */
export async function readBinaryDocument(bytes: Buffer): Promise<string> {
  const document = await new WordExtractor().extract(bytes);
  const options = { filterUnicode: false };
  const texts = [
    document.getHeaders(options),
    document.getBody(options),
    document.getTextboxes(options),
    document.getFootnotes(options),
  ];
  const lines = texts.join('\n').split('\n');
  return lines.map((line) => (line.endsWith('\t') ? rowText(line.split('\t')) : line)).join('\n');
}

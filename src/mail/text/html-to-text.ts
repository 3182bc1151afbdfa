import { Parser } from 'htmlparser2';
import { LIMITS, limitExceeded } from '../limits.js';
import { HtmlTable } from './html-table.js';
import { LineWriter } from './line-writer.js';

const PICTURE = '\ufffc';
/** Stands in the text where a picture was. It holds the picture's index in `pictureSources`. */
export const PICTURE_MARK = /\ufffc(\d+)\ufffc/g;

export interface HtmlText {
  text: string;
  /** What the styles keep from the reader's eyes. */
  hiddenText: string;
  pictureSources: string[];
  /** It has a data table or struck-out text, which a plain-text version cannot show. */
  hasStructure: boolean;
}

type Attributes = Record<string, string>;
type Spacing = 'none' | 'line' | 'paragraph';

interface Element {
  spacing: Spacing;
  isCode: boolean;
  isHidden: boolean;
  isStruck: boolean;
  keepsLines: boolean;
  /** Set on the element that opens a quotation. */
  quoting?: LineWriter;
  /** Set on `<ol>`. */
  items?: number;
}

const ROOT: Element = { spacing: 'none', isCode: false, isHidden: false, isStruck: false, keepsLines: false };
const CODE = /^(?:script|style|title|template|xml)$/;
const LINE = /^(?:div|li|dt|dd|address|article|section|header|footer|center|form|caption|figure|option)$/;
const PARAGRAPH = /^(?:p|h[1-6]|ul|ol|dl|pre|blockquote|hr)$/;
const HIDING = /display\s*:\s*none|visibility\s*:\s*hidden|(?:^|[;\s])opacity\s*:\s*0\s*(?:;|!|$)/i;

function spacingOf(name: string, { class: classes = '', style = '' }: Attributes): Spacing {
  // Outlook makes every line a paragraph, and takes the margins away.
  if (name === 'p' && (/mso/i.test(classes) || /margin(?:-bottom)?: ?0/i.test(style))) return 'line';
  return PARAGRAPH.test(name) ? 'paragraph' : LINE.test(name) ? 'line' : 'none';
}

/** Editors also use `<blockquote>` to indent. */
function isQuotation({ type, class: classes = '', style = '' }: Attributes, isReply: boolean): boolean {
  if (type === 'cite' || /quote/i.test(classes) || /border-left/i.test(style)) return true;
  return isReply && !/border: ?none/i.test(style);
}

function struckClassesOf(html: string): Set<string> {
  if (!html.includes('line-through')) return new Set();
  const rules = html.matchAll(/\.([\w-]{1,40})(?=[^{}<>]{0,100}\{[^{}]{0,400}line-through)/g);
  return new Set(Array.from(rules, ([, name = '']) => name));
}

class HtmlReader {
  private readonly page = new LineWriter();
  private readonly hidden = new LineWriter();
  private readonly elements: Element[] = [];
  private readonly tables: HtmlTable[] = [];
  private readonly pictureSources: string[] = [];
  private hasStructure = false;

  constructor(
    private readonly struckClasses: Set<string>,
    private readonly isReply: boolean,
  ) {}

  private get element(): Element {
    return this.elements.at(-1) ?? ROOT;
  }

  private get writer(): LineWriter {
    if (this.element.isHidden) return this.hidden;
    return this.tables.findLast((table) => table.writer)?.writer ?? this.page;
  }

  onopentag(name: string, attributes: Attributes): void {
    if (this.elements.length >= LIMITS.htmlDepth) {
      throw limitExceeded('the HTML nests', LIMITS.htmlDepth, 'elements');
    }
    const parent = this.element;
    const { style = '', class: classes = '' } = attributes;
    const element: Element = {
      spacing: spacingOf(name, attributes),
      isCode: parent.isCode || CODE.test(name),
      isHidden: parent.isHidden || 'hidden' in attributes || HIDING.test(style),
      isStruck:
        parent.isStruck ||
        /^(?:s|strike|del)$/.test(name) ||
        /line-through/i.test(style) ||
        classes.split(' ').some((each) => this.struckClasses.has(each)),
      keepsLines: parent.keepsLines || name === 'pre' || /white-space: ?pre/i.test(style),
    };
    this.elements.push(element);
    this.space(element.spacing);
    if (!element.isHidden) this.startContent(name, attributes, parent);
  }

  ontext(text: string): void {
    const { isCode, isStruck, keepsLines } = this.element;
    if (isCode) return;
    const { writer } = this;
    this.hasStructure ||= isStruck && text.trim() !== '';
    const visible = text.replaceAll(PICTURE, '');
    (keepsLines ? visible.split(/\r?\n/) : [visible]).forEach((line, index) => {
      if (index > 0) writer.breakLine();
      writer.write(keepsLines ? line.replaceAll(' ', '\xa0') : line.replace(/[\t\n\r ]+/g, ' '), isStruck);
    });
  }

  onclosetag(name: string): void {
    const { spacing, quoting, isHidden } = this.element;
    this.space(isHidden ? 'line' : spacing);
    if (quoting) quoting.quoteDepth--;
    this.elements.pop();
    if (isHidden) return;
    if (name === 'td' || name === 'th') this.tables.at(-1)?.endCell();
    if (name === 'table') this.endTable();
  }

  result(): HtmlText {
    const { pictureSources, hasStructure } = this;
    const [text = '', hiddenText = ''] = [this.page, this.hidden].map((writer) => writer.finish().join('\n'));
    return { text, hiddenText, pictureSources, hasStructure };
  }

  private startContent(name: string, attributes: Attributes, parent: Element): void {
    const table = this.tables.at(-1);
    switch (name) {
      case 'br':
        return this.writer.breakLine();
      case 'table':
        this.writer.endLine();
        return void this.tables.push(new HtmlTable());
      case 'tr':
        return table ? table.startRow() : this.writer.endLine();
      case 'td':
      case 'th':
        return table ? table.startCell(attributes) : this.writer.write(' ');
      case 'ol':
        this.element.items = 0;
        return;
      case 'li':
        return this.writer.write(parent.items === undefined ? '- ' : `${++parent.items}. `);
      case 'input':
        return this.writer.write(inputText(attributes));
      case 'img':
        // A tracking pixel.
        if (/^[01](?:px)?$/.test(attributes.width ?? '')) return;
        return this.writer.write(`${PICTURE}${this.pictureSources.push(attributes.src ?? '') - 1}${PICTURE}`);
      case 'blockquote':
        if (!isQuotation(attributes, this.isReply)) return;
        table?.markCellAsLayout();
        this.element.quoting = this.writer;
        this.writer.quoteDepth++;
    }
  }

  private endTable(): void {
    const { lines = [], holdsData = false } = this.tables.pop()?.finish() ?? {};
    this.hasStructure ||= holdsData;
    if (lines.length > 1) this.tables.at(-1)?.markCellAsLayout();
    const { writer } = this;
    for (const line of holdsData ? ['', ...lines, ''] : lines) writer.addLine(line);
  }

  private space(spacing: Spacing): void {
    if (spacing === 'line') this.writer.endLine();
    if (spacing === 'paragraph') this.writer.endParagraph();
  }
}

function inputText({ type = 'text', value = '', checked }: Attributes): string {
  if (/^(?:checkbox|radio)$/i.test(type)) return checked === undefined ? '☐ ' : '☑ ';
  return /^(?:hidden|password|submit|button)$/i.test(type) ? '' : ` ${value} `;
}

/** The text as a person sees it, in the form that `MaterialPart` describes. */
export function htmlToText(html: string, isReply = false): HtmlText {
  const reader = new HtmlReader(struckClassesOf(html), isReply);
  new Parser(reader).end(html);
  return reader.result();
}

/** Takes the marks out, with the table cells and lines that held nothing else. */
export function withoutPictures(text: string): string {
  if (!text.includes(PICTURE)) return text;
  const lines = text.split('\n').flatMap((line) => {
    if (!line.includes(PICTURE)) return line;
    const rest = line.replace(PICTURE_MARK, '').trim();
    return /[^\s|;>]/.test(rest) ? rest : [];
  });
  return lines.join('\n');
}

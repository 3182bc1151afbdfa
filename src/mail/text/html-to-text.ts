import { Parser } from 'htmlparser2';
import { LIMITS, limitExceeded } from '../limits.js';
import { HtmlTable } from './html-table.js';
import { LineWriter } from './line-writer.js';
import { StyleSheet, type Style } from './style-sheet.js';
import { withStyledSymbols } from './symbol-fonts.js';

const PICTURE = '\ufffc';
/** Stands in the text where a picture was. It holds the picture's index in `pictureSources`. */
export const PICTURE_MARK = /\ufffc(\d+)\ufffc/g;

export interface HtmlText {
  text: string;
  /** What the styles keep from the reader's eyes. */
  hiddenText: string;
  pictureSources: string[];
  /** It has a data table, struck-out text or tick boxes, which a plain-text version cannot show. */
  hasStructure: boolean;
  /** Its style sheet strikes out text that could not be marked. */
  hasUnplacedStrike: boolean;
  hasQuotation: boolean;
}

type Attributes = Record<string, string>;
type Spacing = 'none' | 'line' | 'paragraph';

interface Element {
  spacing: Spacing;
  isCode: boolean;
  isHidden: boolean;
  isStruck: boolean;
  keepsLines: boolean;
  font: string;
  /** Set on the element that opens a quotation. */
  quoting?: LineWriter;
  /** Set on `<ol>`. */
  list?: { next: number; firstLine?: number };
}

const ROOT: Element = {
  spacing: 'none',
  isCode: false,
  isHidden: false,
  isStruck: false,
  keepsLines: false,
  font: '',
};
const CODE = /^(?:script|style|title|template|xml)$/;
const LINE = /^(?:div|li|dt|dd|address|article|section|header|footer|center|form|caption|figure|option)$/;
const PARAGRAPH = /^(?:p|h[1-6]|ul|ol|dl|pre|blockquote|hr)$/;

function hides({ display, visibility, opacity = '' }: Style): boolean {
  return display === 'none' || visibility === 'hidden' || /^0(?:\.0+)?$/.test(opacity);
}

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

class HtmlReader {
  private readonly page = new LineWriter();
  private readonly hidden = new LineWriter();
  private readonly elements: Element[] = [];
  private readonly tables: HtmlTable[] = [];
  private readonly pictureSources: string[] = [];
  private hasStructure = false;
  private hasQuotation = false;

  constructor(
    private readonly styles: StyleSheet,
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
    const { style = '', face } = attributes;
    const computed = this.styles.enter(name, attributes);
    const element: Element = {
      spacing: spacingOf(name, attributes),
      isCode: parent.isCode || CODE.test(name),
      isHidden: parent.isHidden || 'hidden' in attributes || hides(computed),
      isStruck:
        parent.isStruck || /^(?:s|strike|del)$/.test(name) || computed['text-decoration'] === 'line-through',
      font: computed['font-family'] ?? face ?? parent.font,
      keepsLines: parent.keepsLines || name === 'pre' || /white-space: ?pre/i.test(style),
    };
    this.elements.push(element);
    this.space(element.spacing);
    if (!element.isHidden) this.startContent(name, attributes, parent);
  }

  ontext(text: string): void {
    const { isCode, isStruck, keepsLines, font } = this.element;
    if (isCode) return;
    const { writer } = this;
    const shown = font ? withStyledSymbols(text, font) : text;
    this.hasStructure ||= shown !== text || (isStruck && text.trim() !== '');
    const visible = shown.replaceAll(PICTURE, '');
    (keepsLines ? visible.split(/\r?\n/) : [visible]).forEach((line, index) => {
      if (index > 0) writer.breakLine();
      writer.write(keepsLines ? line.replaceAll(' ', '\xa0') : line.replace(/[\t\n\r ]+/g, ' '), isStruck);
    });
  }

  onclosetag(name: string): void {
    const { spacing, quoting, isHidden, list } = this.element;
    this.space(isHidden ? 'line' : spacing);
    // The number of a list's only item says nothing, and reads as a count.
    if (list?.next === 2 && list.firstLine !== undefined) this.writer.removeFromLine(list.firstLine, '1. ');
    if (quoting) quoting.quoteDepth--;
    this.styles.leave();
    this.elements.pop();
    if (isHidden) return;
    if (name === 'td' || name === 'th') this.tables.at(-1)?.endCell();
    if (name === 'table') this.endTable();
  }

  result(): HtmlText {
    const { pictureSources, hasStructure, hasQuotation } = this;
    const [text = '', hiddenText = ''] = [this.page, this.hidden].map((writer) => writer.finish().join('\n'));
    return {
      text,
      hiddenText,
      pictureSources,
      hasStructure,
      hasQuotation,
      hasUnplacedStrike: this.styles.hasUnplacedStrike,
    };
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
        this.element.list = { next: Number.parseInt(attributes.start ?? '', 10) || 1 };
        return;
      case 'li':
        if (parent.list) parent.list.firstLine ??= this.writer.lineCount;
        return this.writer.write(parent.list ? `${parent.list.next++}. ` : '- ');
      case 'input':
        this.hasStructure ||= 'checked' in attributes;
        return this.writer.write(inputText(attributes));
      case 'img':
        // A tracking pixel.
        if (/^[01](?:px)?$/.test(attributes.width ?? '')) return;
        return this.writer.write(`${PICTURE}${this.pictureSources.push(attributes.src ?? '') - 1}${PICTURE}`);
      case 'blockquote':
        if (!isQuotation(attributes, this.isReply)) return;
        table?.markCellAsLayout();
        this.hasQuotation = true;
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
  const reader = new HtmlReader(new StyleSheet(html), isReply);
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

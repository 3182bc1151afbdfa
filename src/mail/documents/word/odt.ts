import { newField, type Field } from '../../text/form-fields.js';
import { RichText, type RichPicture, type RunFormat } from '../../text/rich-text.js';
import { picturesIn, type Archive } from '../archive.js';
import type { DocumentText } from '../reading.js';
import { walkXml, type Attributes } from '../xml.js';
import { richDocument } from './rich-document.js';
import { formatOfStyle, shownSize, type Style } from './styles.js';

interface Element {
  format: RunFormat;
  isInParagraph: boolean;
  /** Collects the words of a comment or a footnote. */
  note?: string[];
}

const AS_HTML = new Map(Object.entries({ 'table:table': 'table', 'table:table-row': 'tr' }));
const PARAGRAPH = /^text:[ph]$/;
const NOTE = /^(?:office:annotation|text:note)$/;
const SKIPPED =
  /^(?:text:(?:tracked-changes|deletion|note-citation|ruby-text|number)|table:covered-table-cell|office:binary-data|svg:(?:title|desc)|dc:.*|meta:.*|\w+:sender-initials)$/;

function stylesOf(xml: Buffer | undefined, inherited: Map<string, Style>): Map<string, Style> {
  const styles = new Map(inherited);
  let format: RunFormat = {};
  walkXml(xml, {
    onopentag(name, attributes) {
      const { 'style:name': id = '?', 'style:parent-style-name': parent } = attributes;
      if (name === 'style:style') styles.set(id, { parent, format });
      if (name !== 'style:text-properties') return;
      const { 'style:text-line-through-style': line, 'text:display': display } = attributes;
      const font = attributes['fo:font-family'] ?? attributes['style:font-name'];
      if (line) format.isStruck = line !== 'none';
      if (display) format.isHidden = display === 'none';
      if (font) format.font = font;
    },
    // A list's style has text properties too, which belong to its bullets.
    onopentagname: (name) => name === 'style:style' && (format = {}),
    onclosetag: (name) => name === 'style:style' && (format = {}),
  });
  return styles;
}

function setParameter(field: Field, { 'field:name': name, 'field:value': value = '' }: Attributes): void {
  if (name === 'Checkbox_Checked') field.value = Number(value === 'true');
  if (name === 'Dropdown_Selected') field.value = Number(value);
  if (name === 'Dropdown_ListEntry') field.entries.push(value);
}

class OdtReader {
  readonly text = new RichText();
  private readonly open: Element[] = [];
  private skipped = 0;
  private field = newField();
  private shown: RichPicture['shown'];

  constructor(
    private readonly archive: Archive,
    private readonly styles: Map<string, Style>,
    private readonly isInPageHeader: boolean,
  ) {}

  private get element(): Element {
    return this.open.at(-1) ?? { format: {}, isInParagraph: false };
  }

  onopentag(name: string, attributes: Attributes): void {
    if (this.skipped || SKIPPED.test(name)) return void this.skipped++;
    const parent = this.element;
    const format = { ...parent.format, ...formatOfStyle(this.styles, attributes['text:style-name']) };
    if (attributes['text:display'] === 'none' || attributes['text:is-hidden'] === 'true')
      format.isHidden = true;
    const note = parent.note ?? (NOTE.test(name) ? [] : undefined);
    this.open.push({ format, note, isInParagraph: parent.isInParagraph || PARAGRAPH.test(name) });
    if (name === 'text:s' || name === 'text:tab') this.ontext(' ');
    if (!note) this.startContent(name, attributes);
    else if (PARAGRAPH.test(name) || name === 'text:line-break') note.push(' ');
  }

  ontext(text: string): void {
    const { format, isInParagraph, note } = this.element;
    if (this.skipped || !isInParagraph) return;
    if (note) note.push(text);
    else this.text.write(text, format);
  }

  onclosetag(name: string): void {
    if (this.skipped) return void this.skipped--;
    const { format = {}, note } = this.open.pop() ?? {};
    if (note) return this.element.note ? undefined : this.text.addNote(note.join(''));
    if (PARAGRAPH.test(name)) this.text.endParagraph();
    if (AS_HTML.has(name)) this.text.html.push(`</${AS_HTML.get(name)}>`);
    if (name === 'field:fieldmark') this.text.writeField(this.field, format);
  }

  private startContent(name: string, attributes: Attributes): void {
    const { text, shown, isInPageHeader } = this;
    const count = (of: string): number => Number(attributes[`table:number-${of}`]) || 1;
    if (PARAGRAPH.test(name)) text.startParagraph();
    if (name === 'text:line-break') text.html.push('<br>');
    if (AS_HTML.has(name)) text.html.push(`<${AS_HTML.get(name)}>`);
    if (name === 'table:table-cell')
      text.html.push(
        `<td colspan=${count('columns-spanned') * count('columns-repeated')} rowspan=${count('rows-spanned')}>`,
      );
    if (name === 'field:fieldmark')
      this.field = { ...newField(attributes['field:type']?.split('.').at(-1)), preset: 0 };
    if (name === 'field:param') setParameter(this.field, attributes);
    if (name === 'draw:frame') this.shown = shownSize(attributes['svg:width'], attributes['svg:height']);
    if (name === 'draw:image')
      text.addPicture({ bytes: this.archive.get(attributes['xlink:href'] ?? ''), shown, isInPageHeader });
    text.hasUnreadObject ||= /^draw:(?:control|object)/.test(name);
  }
}

/** Page headers and footers are kept with the styles. */
export function readOdt(archive: Archive): DocumentText {
  const [content, pages] = [archive.get('content.xml'), archive.get('styles.xml')];
  const named = stylesOf(pages, new Map());
  const body = new OdtReader(archive, stylesOf(content, named), false);
  const margins = new OdtReader(archive, named, true);
  walkXml(content, body);
  walkXml(pages, margins);
  return richDocument([body.text, margins.text], picturesIn(archive));
}

import { cellTag, RichText, type RichPicture, type RunFormat } from '../../text/rich-text.js';
import { picturesIn, relationsOf, type Archive } from '../archive.js';
import type { DocumentText } from '../reading.js';
import { extentOf, walkXml, type Attributes } from '../xml.js';
import { DocxFields } from './docx-fields.js';
import { docxStyles, setProperty } from './docx-styles.js';
import { richDocument } from './rich-document.js';
import { formatOfStyle, shownSize, type Style } from './styles.js';

interface Context {
  styles: Map<string, Style>;
  /** By id. Each is taken out when its place is found. */
  comments: Map<string, string>;
  fileOf: (relation: string) => Buffer | undefined;
  isInPageHeader: boolean;
}

/** The text box within a run has paragraphs and runs of its own. */
interface Element {
  name: string;
  paragraph: { style: RunFormat };
  run: { style: RunFormat; own: RunFormat };
}

const AS_HTML = new Map(
  Object.entries({ 'w:tbl': 'table', 'w:tr': 'tr', 'w:del': 'del', 'w:moveFrom': 'del' }),
);
const AS_TEXT = new Map(Object.entries({ 'w:tab': ' ', 'w:ptab': ' ', 'w:noBreakHyphen': '-' }));
/** A second copy for older readers, tab stops, the reading above a Japanese word, and formatting from before a tracked change. */
const SKIPPED = /^(?:mc:Fallback|w:tabs|w:rt|w:\w+PrChange)$/;
const TEXT_PARTS = [
  /^word\/header\d*\.xml$/,
  /^word\/document\d*\.xml$/,
  /^word\/(?:footnotes|endnotes|footer\d*)\.xml$/,
];
/** An ActiveX control, an imported file, and SmartArt. */
const UNREAD = /^(?:w:control|w:altChunk|dgm:relIds)$/;

class DocxReader {
  readonly text = new RichText();
  private readonly open: Element[] = [];
  private readonly fields = new DocxFields();
  private skipped = 0;
  /** A cell's properties follow its opening tag, which is then written again. */
  private cell = { tag: 0, columns: 1, isContinued: false };
  private shown: RichPicture['shown'];

  constructor(private readonly context: Context) {}

  private get format(): RunFormat {
    const { paragraph, run } = this.open.at(-1) ?? {};
    return { ...paragraph?.style, ...run?.style, ...run?.own };
  }

  onopentag(name: string, attributes: Attributes): void {
    if (this.skipped || SKIPPED.test(name)) return void this.skipped++;
    const parent = this.open.at(-1);
    const paragraph = (name !== 'w:p' && parent?.paragraph) || { style: {} };
    const run = (name !== 'w:r' && name !== 'w:p' && parent?.run) || { style: {}, own: {} };
    this.open.push({ name, paragraph, run });
    if (name === 'w:pStyle') paragraph.style = formatOfStyle(this.context.styles, attributes['w:val']);
    if (name === 'w:rStyle') run.style = formatOfStyle(this.context.styles, attributes['w:val']);
    setProperty(run.own, name, attributes);
    this.startContent(name, attributes);
    this.placeCell(name, attributes);
    this.placePicture(name, attributes);
  }

  ontext(text: string): void {
    const name = this.skipped ? '' : this.open.at(-1)?.name;
    if (name === 'w:instrText' || name === 'w:delInstrText') this.fields.addInstruction(text);
    if (name !== 'w:t' && name !== 'w:delText' && name !== 'm:t') return;
    this.fields.addResult(text);
    this.text.write(text, this.format);
  }

  onclosetag(name: string): void {
    if (this.skipped) return void this.skipped--;
    this.open.pop();
    if (name === 'w:p') this.text.endParagraph();
    if (AS_HTML.has(name)) this.text.html.push(`</${AS_HTML.get(name)}>`);
  }

  private startContent(name: string, attributes: Attributes): void {
    const { text } = this;
    if (name === 'w:p') text.startParagraph();
    if (name === 'w:br' || name === 'w:cr') text.html.push('<br>');
    if (AS_HTML.has(name)) text.html.push(`<${AS_HTML.get(name)}>`);
    if (AS_TEXT.has(name)) text.write(AS_TEXT.get(name) ?? '', { ...this.format, font: undefined });
    if (name === 'w:sym') {
      const sign = String.fromCharCode(Number.parseInt(attributes['w:char'] ?? '20', 16));
      text.write(sign, { ...this.format, font: attributes['w:font'] });
    }
    // WordArt, such as a watermark.
    if (name === 'v:textpath') text.addNote(attributes.string ?? '');
    if (name === 'w:commentReference') {
      const id = attributes['w:id'] ?? '';
      text.addNote(this.context.comments.get(id) ?? '');
      this.context.comments.delete(id);
    }
    text.hasUnreadObject ||= UNREAD.test(name);
    const field = this.fields.take(name, attributes);
    if (field) text.writeField(field, this.format);
  }

  private placeCell(name: string, { 'w:val': value }: Attributes): void {
    const { html } = this.text;
    if (name === 'w:gridBefore' && Number(value)) html.push(cellTag(Number(value), false));
    if (name === 'w:tc') this.cell = { tag: html.length, columns: 1, isContinued: false };
    else if (name === 'w:gridSpan') this.cell.columns = Number(value) || 1;
    else if (name === 'w:vMerge') this.cell.isContinued = value !== 'restart';
    else return;
    html[this.cell.tag] = cellTag(this.cell.columns, this.cell.isContinued);
  }

  private placePicture(name: string, attributes: Attributes): void {
    const { style = '' } = attributes;
    if (name === 'wp:extent') this.shown = extentOf(attributes);
    if (name === 'v:shape')
      this.shown = shownSize(
        /(?:^|;)width:([^;]*)/.exec(style)?.[1],
        /(?:^|;)height:([^;]*)/.exec(style)?.[1],
      );
    const relation = attributes['r:embed'] ?? attributes['r:link'] ?? attributes['r:id'];
    if (!relation || (name !== 'a:blip' && name !== 'v:imagedata')) return;
    const { fileOf, isInPageHeader } = this.context;
    this.text.addPicture({ bytes: fileOf(relation), shown: this.shown, isInPageHeader });
  }
}

function commentsOf(xml: Buffer | undefined): Map<string, string> {
  const comments = new Map<string, string>();
  let [id, element] = ['', ''];
  const add = (text: string): void => void comments.set(id, (comments.get(id) ?? '') + text);
  walkXml(xml, {
    onopentag(name, attributes) {
      element = name;
      if (name === 'w:comment') id = attributes['w:id'] ?? '';
      if (/^w:(?:p|br|tab|noBreakHyphen)$/.test(name)) add(AS_TEXT.get(name) ?? ' ');
    },
    ontext: (text) => element === 'w:t' && add(text),
  });
  return comments;
}

/** Its page headers, text, tables, text boxes, notes and footers. */
export function readDocx(archive: Archive): DocumentText {
  const styles = docxStyles(archive.get('word/styles.xml'));
  const comments = commentsOf(archive.get('word/comments.xml'));
  const names = TEXT_PARTS.flatMap((pattern) => [...archive.keys()].filter((name) => pattern.test(name)));
  const parts = names.map((name) => {
    const relations = relationsOf(archive, name);
    const fileOf = (id: string): Buffer | undefined => archive.get(relations.get(id) ?? '');
    const reader = new DocxReader({ styles, comments, fileOf, isInPageHeader: /header|footer/.test(name) });
    walkXml(archive.get(name), reader);
    return reader.text;
  });
  const unplaced = new RichText();
  for (const comment of comments.values()) unplaced.addNote(comment);
  unplaced.writeNotes();
  unplaced.hasUnreadObject = [...archive.keys()].some((name) => name.includes('/embeddings/'));
  return richDocument([...parts, unplaced], picturesIn(archive));
}

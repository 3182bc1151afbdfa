/* eslint-disable no-control-regex -- Word marks fields, cells and pictures with control characters */
import { thatMayMatter } from '../../material.js';
import { newField, type Field } from '../../text/form-fields.js';
import { RichText } from '../../text/rich-text.js';
import { withSymbols } from '../../text/symbol-fonts.js';
import { picturesWithin } from '../pictures.js';
import type { DocumentText } from '../reading.js';
import { itemAt } from '../sorted.js';
import { formFieldAt, pictureAt } from './doc-data.js';
import {
  formatRanges,
  openDoc,
  piecesOf,
  structureOf,
  type DocFile,
  type FormatRange,
  type Piece,
} from './doc-file.js';
import { DocFormats, type DocRun } from './doc-formats.js';
import { DocTables } from './doc-tables.js';
import { richDocument } from './rich-document.js';

/** The text holds these one after the other, and the file's header gives their lengths. */
const STORIES = [
  'body',
  'footnotes',
  'margins',
  'macros',
  'comments',
  'endnotes',
  'boxes',
  'marginBoxes',
] as const;
const STORY_LENGTHS = 0x4c;
const MARK = {
  picture: '\x01',
  comment: '\x05',
  line: '\x0b',
  column: '\x0e',
  field: '\x13',
  result: '\x14',
  fieldEnd: '\x15',
  hyphen: '\x1e',
};
const NONE = Buffer.alloc(0);

type Range = [start: number, end: number];

function storiesOf({ main }: DocFile): Record<(typeof STORIES)[number], Range> {
  let end = 0;
  const ranges = STORIES.map((name, index) => [
    name,
    [end, (end += main.readUInt32LE(STORY_LENGTHS + 4 * index))],
  ]);
  return Object.fromEntries(ranges) as ReturnType<typeof storiesOf>;
}

/** After six separators, each section has three headers and three footers. */
function marginsOf(file: DocFile, [first, last]: Range): { headers: Range[]; footers: Range[] } {
  const list = structureOf(file, 'headers');
  const margins: ReturnType<typeof marginsOf> = { headers: [], footers: [] };
  for (let index = 6, start = first; 4 * index + 8 <= list.length; index++) {
    start = Math.max(start, first + list.readUInt32LE(4 * index));
    const end = Math.min(last, first + list.readUInt32LE(4 * index + 4));
    if (end > start) margins[[0, 1, 4].includes(index % 6) ? 'headers' : 'footers'].push([start, end]);
  }
  return margins;
}

class DocReader {
  readonly pieces: Piece[];
  readonly pictures: { start: number; bytes: Buffer }[];
  /** Last first. Each is taken out when its place is found. */
  readonly comments: string[];
  private readonly text: string;
  private readonly formats: DocFormats;
  private readonly runs: FormatRange[];
  private readonly paragraphs: FormatRange[];
  private fields: (Field & { isInResult?: boolean })[] = [];

  constructor(
    private readonly file: DocFile,
    comments: Range,
  ) {
    this.pieces = piecesOf(file);
    this.text = this.pieces.map(({ text }) => text).join('');
    this.formats = new DocFormats(file);
    this.runs = formatRanges(file, 'runs');
    this.paragraphs = formatRanges(file, 'paragraphs');
    this.pictures = picturesWithin(file.data).map((bytes) => ({
      start: file.data.length - bytes.length,
      bytes,
    }));
    const notes = this.text
      .slice(...comments)
      .replaceAll(MARK.hyphen, '-')
      .replace(/\x13[^\x13-\x15]*/g, '');
    this.comments = notes.replace(/^\x05/, '').split(MARK.comment).reverse();
  }

  /** The field whose instruction is being read. The result of a field within it is part of that, and is not shown. */
  private get instructed(): Field | undefined {
    return this.fields.findLast(({ isInResult }) => !isInResult);
  }

  story([start, end]: Range, isInPageHeader = false): RichText {
    const story = new RichText();
    const tables = new DocTables(story.html);
    this.fields = [];
    for (const { 0: whole, index } of this.text
      .slice(start, end)
      .matchAll(/[^\r\x07\x0c]*[\r\x07\x0c]|[^]+/g)) {
      const last = start + index + whole.length - 1;
      const paragraph = this.formats.paragraph(
        this.formatAt(this.paragraphs, last).properties,
        whole.slice(-1),
      );
      tables.before(paragraph);
      if (paragraph.ends !== 'row') {
        story.startParagraph();
        for (let at = start + index; at <= last;) {
          const { properties, length } = this.formatAt(this.runs, at);
          const run = this.formats.run(properties, paragraph.style);
          const text = this.text.slice(at, (at = Math.min(at + length, last + 1)));
          for (const [token] of text.matchAll(/[\0-\x08\x0b-\x1f]|[^\0-\x08\x0b-\x1f]+/g))
            this.add(story, token, run, isInPageHeader);
        }
        story.endParagraph();
      }
      tables.after(paragraph);
    }
    tables.before({ depth: 0, ends: null });
    // An instruction that never ends has swallowed the text after it.
    story.hasUnreadObject ||= this.instructed !== undefined;
    return story;
  }

  /** The properties of the letter at `position`, and for how many letters they hold. */
  private formatAt(ranges: FormatRange[], position: number): { properties: Buffer; length: number } {
    const piece = itemAt(this.pieces, position);
    if (!piece) return { properties: NONE, length: 1 };
    const offset = piece.offset + (position - piece.start) * piece.bytesPerLetter;
    const range = itemAt(ranges, offset);
    const rest = piece.start + piece.text.length - position;
    if (!range || range.end <= offset) return { properties: NONE, length: rest };
    return {
      properties: range.properties,
      length: Math.min(rest, Math.ceil((range.end - offset) / piece.bytesPerLetter)),
    };
  }

  private add(story: RichText, token: string, run: DocRun, isInPageHeader: boolean): void {
    const field = this.fields.at(-1);
    const { instructed } = this;
    const { data } = this.file;
    const offset = token === MARK.picture ? run.dataOffset : undefined;
    const words = token === MARK.hyphen ? '-' : /^[\0-\x08\x0b-\x1f]/.test(token) ? '' : token;
    const text = withSymbols(run.symbol ? words.replaceAll('(', run.symbol) : words, run.font);
    if (token === MARK.field) this.fields.push(newField());
    else if (token === MARK.result && field) field.isInResult = true;
    else if (token === MARK.fieldEnd) {
      const ended = this.fields.pop();
      if (ended && !this.instructed) story.writeField(ended, run);
    } else if (token === MARK.comment) story.addNote(this.comments.pop() ?? '');
    else if (instructed) {
      if (offset !== undefined && /^\s*FORM(?:CHECK|DROP)/i.test(instructed.instruction.slice(0, 40)))
        Object.assign(instructed, formFieldAt(data, offset));
      instructed.instruction += run.symbol ? text : words;
    } else if (token === MARK.line || token === MARK.column) story.html.push('<br>');
    else if (offset !== undefined)
      story.addPicture({ ...pictureAt(data, offset, this.pictures), isInPageHeader });
    else {
      if (field) field.hasResult ||= text.trim() !== '';
      story.write(text, { ...run, font: undefined });
    }
  }
}

/** A Word 97 file, from its streams. */
export function readDoc(stream: (name: string) => Buffer): DocumentText {
  const file = openDoc(stream);
  const { body, boxes, footnotes, endnotes, comments, margins, marginBoxes } = storiesOf(file);
  const { headers, footers } = marginsOf(file, margins);
  const reader = new DocReader(file, comments);
  const parts = [
    ...[...headers, marginBoxes].map((range) => reader.story(range, true)),
    ...[body, boxes, footnotes, endnotes].map((range) => reader.story(range)),
    ...footers.map((range) => reader.story(range, true)),
  ];
  const unplaced = new RichText();
  for (const comment of reader.comments.toReversed()) unplaced.addNote(comment);
  unplaced.writeNotes();
  // The pictures that float beside the text are in the main stream.
  const stored = [...reader.pictures.map(({ bytes }) => bytes), ...picturesWithin(file.main)];
  const { text, omissions } = richDocument([...parts, unplaced], stored);
  const isAmended = reader.pieces.some((piece) => piece.isAmended);
  const reason = 'it was saved with "fast save", so what is struck out or hidden in it is not known';
  return { text, omissions: [...omissions, ...thatMayMatter([isAmended && reason])] };
}

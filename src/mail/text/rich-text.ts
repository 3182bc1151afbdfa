// What the readers of the word-processor formats write: the HTML that reads the same as the document.
import { fieldText, type Field } from './form-fields.js';
import { withSymbols } from './symbol-fonts.js';
import { note } from './table-text.js';

export interface RunFormat {
  isStruck?: boolean;
  isHidden?: boolean;
  font?: string;
}

export interface RichPicture {
  bytes?: Buffer;
  /** Its size on the page, in points. */
  shown?: { width: number; height: number };
  isInPageHeader?: boolean;
}

export const TWIPS_PER_POINT = 20;

const escaped = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

export const withoutImages = (html: string): string => html.replace(/<img data-picture src=\d+>/g, '');

/** `isContinued` is for the lower part of a cell that is merged downwards. */
export function cellTag(columns: number, isContinued: boolean): string {
  return `<td colspan=${columns}${isContinued ? ' data-continued' : ''}>`;
}

export class RichText {
  readonly html: string[] = [];
  /** The `src` of each `<img>` is an index into this. */
  readonly pictures: RichPicture[] = [];
  /** It has a form control or an embedded object whose content is not known. */
  hasUnreadObject = false;
  private notes: string[] = [];

  write(text: string, { isStruck, isHidden, font }: RunFormat = {}): void {
    const html = escaped(withSymbols(text, font));
    if (html) this.html.push(isHidden ? `<span hidden>${html}</span>` : isStruck ? `<s>${html}</s>` : html);
  }

  writeField(field: Field, format: RunFormat): void {
    const text = fieldText(field);
    this.hasUnreadObject ||= text === null;
    this.write(text ?? '', { ...format, font: undefined });
  }

  addPicture(picture: RichPicture): void {
    this.html.push(`<img data-picture src=${this.pictures.push(picture) - 1}>`);
  }

  /** A note waits for the end of its paragraph, so that it never splits a date or a count from its word. */
  addNote(text: string): void {
    this.notes.push(note(text));
  }

  writeNotes(): void {
    this.write(this.notes.join(''));
    this.notes = [];
  }

  startParagraph(): void {
    this.html.push('<div>');
  }

  endParagraph(): void {
    this.writeNotes();
    this.html.push(this.html.at(-1) === '<div>' ? '<br></div>' : '</div>');
  }
}

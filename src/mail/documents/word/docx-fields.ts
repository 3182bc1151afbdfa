import { newField, type Field } from '../../text/form-fields.js';
import { isOn, type Attributes } from '../xml.js';

/** Follows the fields of a .docx file, which start and end in runs of their own and may nest. */
export class DocxFields {
  private readonly open: Field[] = [];

  /** Gives the field that this element ends, if it does. */
  take(name: string, attributes: Attributes): Field | undefined {
    const step = name === 'w:fldChar' ? attributes['w:fldCharType'] : undefined;
    if (step === 'begin') this.open.push(newField());
    if (step === 'end') return this.open.pop();
    const field = this.open.at(-1);
    if (!field) return undefined;
    const value = attributes['w:val'] ?? '';
    if (name === 'w:checkBox') field.preset = 0;
    if (name === 'w:checked') field.value = Number(isOn(value));
    if (name === 'w:result') field.value = Number(value);
    if (name === 'w:default') field.preset = /^\d+$/.test(value) ? Number(value) : Number(isOn(value));
    if (name === 'w:listEntry') field.entries.push(value);
    return undefined;
  }

  addInstruction(text: string): void {
    const field = this.open.at(-1);
    if (field) field.instruction += text;
  }

  addResult(text: string): void {
    const field = this.open.at(-1);
    if (field) field.hasResult ||= text.trim() !== '';
  }
}

// A Word 97 file's data stream holds its form fields and the pictures that stand in the text.
import type { Field } from '../../text/form-fields.js';
import { TWIPS_PER_POINT, type RichPicture } from '../../text/rich-text.js';
import { itemAt } from '../sorted.js';

const [CHECK_BOX, DROP_DOWN] = [1, 2];
/** A field's number format, two help texts and two macros. */
const TEXTS_BEFORE_ENTRIES = 5;

export function formFieldAt(data: Buffer, offset: number): Partial<Field> {
  const form = data.subarray(offset + data.readUInt16LE(offset + 4), offset + data.readUInt32LE(offset));
  const bits = form.readUInt16LE(4);
  const kind = bits & 3;
  if (form.readInt32LE(0) !== -1 || (kind !== CHECK_BOX && kind !== DROP_DOWN)) return {};
  let at = 10;
  const nextText = (terminator: number): string => {
    const start = at + 2;
    at = start + 2 * form.readUInt16LE(at) + terminator;
    return form.toString('utf16le', start, at - terminator);
  };
  nextText(2);
  const state = { value: (bits >> 2) & 0x1f, preset: form.readUInt16LE(at) };
  if (kind === CHECK_BOX) return state;
  at += 2;
  for (let count = 0; count < TEXTS_BEFORE_ENTRIES; count++) nextText(2);
  const length = Math.min(form.readUInt16LE(at + 2), 32);
  at += 6;
  return { ...state, entries: Array.from({ length }, () => nextText(0)) };
}

/** `stored` are the pictures that were found in the stream, by where they start. */
export function pictureAt(
  data: Buffer,
  offset: number,
  stored: { start: number; bytes: Buffer }[],
): RichPicture {
  if (offset + 36 > data.length) return {};
  // A size, and then a scale in thousandths.
  const points = (at: number): number =>
    (data.readUInt16LE(at) * data.readUInt16LE(at + 4)) / 1000 / TWIPS_PER_POINT;
  const found = itemAt(stored, offset + data.readUInt32LE(offset) - 1);
  return {
    bytes: found && found.start > offset ? found.bytes : undefined,
    shown: { width: points(offset + 28), height: points(offset + 30) },
  };
}

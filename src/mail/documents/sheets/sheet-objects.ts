// What a workbook holds besides its cells.
import { thatMayMatter, type Omission } from '../../material.js';
import { picturesIn, relationsOf, type Archive } from '../archive.js';
import { pictureOf, pictureOmissions, type DocumentPicture } from '../document-pictures.js';
import { extentOf, localName, walkXml } from '../xml.js';
import { textBoxesIn } from './struck-runs.js';
import { xlsRecords } from './xls-records.js';

/** A picture that starts in these rows is a letterhead. */
const LETTERHEAD_ROWS = 3;
export const DRAWING = /^xl\/drawings\/[^/]+\.xml$/;
const CHOICE = /ObjectType="(?:CheckBox|Radio|Drop|List)"|<form:(?:checkbox|radio|listbox|combobox)\b/i;
const CHOICES_UNREAD = 'it has tick boxes or lists that float over its cells, which are not read';
const TEXT_BOXES_UNREAD = 'it has text boxes, which are not read in this format';

const [XLS_OBJECT, XLS_OBJECT_TEXT] = [0x5d, 0x1b6];
/** Kinds of object in [MS-XLS]. Drop-downs are not among the choices, because a filter's arrows are of that kind. */
const XLS_CHOICES = [0x0b, 0x0c, 0x12];
const XLS_BUTTON_AND_NOTE = [0x07, 0x19];

function drawnPictures(archive: Archive, name: string, placed: Set<Buffer | undefined>): DocumentPicture[] {
  const relations = relationsOf(archive, name);
  const pictures: DocumentPicture[] = [];
  let [element, row] = ['', ''];
  let picture: DocumentPicture = {};
  walkXml(archive.get(name), {
    onopentag(tag, attributes) {
      element = localName(tag);
      if (element.endsWith('Anchor')) [picture, row] = [{}, ''];
      if (element === 'ext' && Number(attributes.cx)) picture.shown = extentOf(attributes);
      if (element !== 'blip') return;
      const bytes = archive.get(relations.get(attributes['r:embed'] ?? '') ?? '');
      placed.add(bytes);
      picture = { ...picture, ...pictureOf(bytes), place: Number(row) < LETTERHEAD_ROWS ? 'margin' : 'text' };
      pictures.push(picture);
    },
    ontext: (text) => element === 'row' && (row ||= text),
  });
  return pictures;
}

/** Those of .xlsx are read. In .ods, SheetJS even takes a shape's text for that of the cell that it is tied to. */
function hasUnreadTextBox(archive: Archive): boolean {
  if (archive.has('xl/workbook.bin'))
    return [...archive].some(([name, bytes]) => DRAWING.test(name) && textBoxesIn(bytes) !== '');
  let [depth, element, hasText] = [0, '', false];
  walkXml(archive.get('content.xml'), {
    onopentagname(name) {
      element = name;
      if (name.startsWith('draw:')) depth++;
    },
    onclosetag: (name) => name.startsWith('draw:') && depth--,
    ontext: (text) => (hasText ||= depth > 0 && element.startsWith('text:') && text.trim() !== ''),
  });
  return hasText;
}

export function sheetObjectOmissions(archive: Archive, text: string): Omission[] {
  const names = [...archive.keys()];
  const placed = new Set<Buffer | undefined>();
  const drawn = names
    .filter((name) => DRAWING.test(name))
    .flatMap((name) => drawnPictures(archive, name, placed));
  const others = picturesIn(archive)
    .filter((bytes) => !placed.has(bytes))
    .map((bytes) => pictureOf(bytes));
  const hasChoices = [...archive].some(
    ([name, bytes]) =>
      name.includes('/activeX/') ||
      (/\/ctrlProps\/|\.vml$|^content\.xml$/.test(name) && CHOICE.test(bytes.toString())),
  );
  return [
    ...pictureOmissions(text, [...drawn, ...others]),
    ...thatMayMatter([
      names.some((name) => name.includes('/embeddings/')) &&
        'it holds an embedded document, which is not read',
      hasChoices && CHOICES_UNREAD,
      hasUnreadTextBox(archive) && TEXT_BOXES_UNREAD,
    ]),
  ];
}

/** An object's record is followed by one for its text. */
export function xlsObjectOmissions(workbook: Buffer): Omission[] {
  let [kind, hasChoices, hasText] = [0, false, false];
  for (const { type, body } of xlsRecords(workbook)) {
    if (type === XLS_OBJECT) kind = body[4] ?? 0;
    if (XLS_CHOICES.includes(kind)) hasChoices = true;
    else if (type === XLS_OBJECT_TEXT && !XLS_BUTTON_AND_NOTE.includes(kind))
      hasText ||= body.subarray(10, 12).some(Boolean);
  }
  return thatMayMatter([hasChoices && CHOICES_UNREAD, hasText && TEXT_BOXES_UNREAD]);
}

// What a zipped workbook holds besides its cells.
import { thatMayMatter, type Omission } from '../../material.js';
import { picturesIn, relationsOf, type Archive } from '../archive.js';
import { pictureOf, pictureOmissions, type DocumentPicture } from '../document-pictures.js';
import { localName, walkXml } from '../xml.js';

/** A picture that starts in these rows is a letterhead. */
const LETTERHEAD_ROWS = 3;
const EMU_PER_POINT = 12_700;
const CHOICE = /ObjectType="(?:CheckBox|Radio|Drop|List)"|<form:(?:checkbox|radio|listbox|combobox)\b/i;

function drawnPictures(archive: Archive, name: string, placed: Set<Buffer | undefined>): DocumentPicture[] {
  const relations = relationsOf(archive, name);
  const pictures: DocumentPicture[] = [];
  let [element, row] = ['', ''];
  let picture: DocumentPicture = {};
  walkXml(archive.get(name), {
    onopentag(tag, { 'r:embed': relation = '', cx, cy }) {
      element = localName(tag);
      if (element.endsWith('Anchor')) [picture, row] = [{}, ''];
      if (element === 'ext' && Number(cx))
        picture.shown = { width: Number(cx) / EMU_PER_POINT, height: Number(cy) / EMU_PER_POINT };
      if (element !== 'blip') return;
      const bytes = archive.get(relations.get(relation) ?? '');
      placed.add(bytes);
      picture = { ...picture, ...pictureOf(bytes), place: Number(row) < LETTERHEAD_ROWS ? 'margin' : 'text' };
      pictures.push(picture);
    },
    ontext: (text) => element === 'row' && (row ||= text),
  });
  return pictures;
}

export function sheetObjectOmissions(archive: Archive, text: string): Omission[] {
  const names = [...archive.keys()];
  const placed = new Set<Buffer | undefined>();
  const drawn = names
    .filter((name) => /^xl\/drawings\/[^/]+\.xml$/.test(name))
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
      hasChoices && 'it has tick boxes or lists that float over its cells, which are not read',
    ]),
  ];
}

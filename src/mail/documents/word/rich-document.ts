import { thatMayMatter } from '../../material.js';
import { htmlToText, PICTURE_MARK } from '../../text/html-to-text.js';
import { withoutImages, type RichText } from '../../text/rich-text.js';
import { pictureMark, pictureOf, pictureOmissions, type DocumentPicture } from '../document-pictures.js';
import type { DocumentText } from '../reading.js';

/** Adds the part's pictures to `pictures`, and gives its text with a mark for each. */
function markedText(part: RichText, pictures: DocumentPicture[]): string {
  const { text, pictureSources } = htmlToText(part.html.join(''));
  return text.replace(PICTURE_MARK, (_, index: string) => {
    const { bytes, shown, isInPageHeader } = part.pictures[Number(pictureSources[Number(index)])] ?? {};
    return pictureMark(pictures.push({ ...pictureOf(bytes), shown, isInPageHeader }) - 1);
  });
}

/** `parts` are the headers, the text, the footers and the like. `stored` are all the pictures that the file holds. */
export function richDocument(parts: RichText[], stored: Buffer[] = []): DocumentText {
  // A cell that holds only a logo must not count as a column.
  const plain = parts.map(({ html }) => htmlToText(withoutImages(html.join(''))));
  const placed = new Set(parts.flatMap((part) => part.pictures.map(({ bytes }) => bytes)));
  const pictures = stored.filter((bytes) => !placed.has(bytes)).map((bytes) => pictureOf(bytes));
  const marked = parts.map((part, index) =>
    part.pictures.length > 0 ? markedText(part, pictures) : plain[index]?.text,
  );
  const hasHiddenText = plain.some(({ hiddenText }) => hiddenText.trim());
  return {
    text: [...new Set(plain.map(({ text }) => text).filter(Boolean))].join('\n\n'),
    omissions: [
      ...pictureOmissions(marked.join('\n').trim(), pictures),
      ...thatMayMatter([
        parts.some((part) => part.hasUnreadObject) &&
          'it holds a form control or an embedded object, which is not read',
      ]),
      ...(hasHiddenText ? [{ reason: 'it has hidden text, which was left out', may_matter: false }] : []),
    ],
  };
}

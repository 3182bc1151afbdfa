// Whether a picture inside a document may hold a booking. As in a mail's body, this goes by its size and place.
import { picturePlaces, reliesOnPictures, type PicturePlace } from '../body/picture-places.js';
import type { Omission } from '../material.js';
import { PICTURE_MARK } from '../text/html-to-text.js';
import { isBannerSized, isLogoSized, sizeOf, SMALL_BYTES, type PictureSize } from './pictures.js';

export interface DocumentPicture {
  /** Undefined for a format whose size is not read. */
  pixels?: PictureSize;
  byteCount?: number;
  /** Its size on the page, in points. */
  shown?: PictureSize;
  /** Also for a page footer. */
  isInPageHeader?: boolean;
  /** Set where its position on the page says so. Otherwise the text around its mark decides. */
  place?: PicturePlace;
}

/** In points. Anything narrower is a logo, a stamp or a QR code, however fine its pixels. */
const NARROWEST_LEGIBLE = 150;
const WIDEST_LOGO = 220;
export const TALLEST_LETTERHEAD = 160;

export function pictureOf(bytes: Buffer | undefined): DocumentPicture {
  return { pixels: bytes && sizeOf(bytes), byteCount: bytes?.length };
}

/** From an `<img>`'s source. A linked picture is never fetched. */
export function pictureAtSource(source: string): DocumentPicture {
  const start = /^data:[^,]{0,100};base64,/i.exec(source)?.[0];
  return pictureOf(start ? Buffer.from(source.slice(start.length), 'base64') : undefined);
}

/** The mark that `htmlToText` leaves for a picture. */
export const pictureMark = (index: number): string => `\ufffc${index}\ufffc`;

function mayMatter(picture: DocumentPicture, place: PicturePlace | undefined, isPointedAt: boolean): boolean {
  const { pixels, shown, byteCount = 0 } = picture;
  if (picture.isInPageHeader || (shown && shown.width < NARROWEST_LEGIBLE)) return false;
  // A rule, or a spacer that is stretched.
  if (pixels && Math.min(pixels.width, pixels.height) <= 12) return false;
  if (place === 'announced') return true;
  const isLight = pixels ? isLogoSized(pixels) : !shown && byteCount <= SMALL_BYTES;
  const isLogo = isLight || (shown !== undefined && shown.width <= WIDEST_LOGO);
  if (place && place !== 'margin') return isPointedAt || !isLogo;
  if (isLogo) return false;
  const isBanner = shown ? shown.height <= TALLEST_LETTERHEAD : pixels !== undefined && isBannerSized(pixels);
  return !isBanner || (isPointedAt && picture.place !== 'margin');
}

/** `markedText` has a mark for each picture whose place in it is known, with its index in `pictures`. */
export function pictureOmissions(markedText: string, pictures: DocumentPicture[]): Omission[] {
  if (pictures.length === 0) return [];
  const places = picturePlaces(markedText, { subject: '', isInThread: false });
  const isPointedAt = reliesOnPictures(markedText.replace(PICTURE_MARK, ''));
  const may_matter = pictures.some((picture, index) =>
    mayMatter(
      picture,
      places[index] === 'announced' ? 'announced' : (picture.place ?? places[index]),
      isPointedAt,
    ),
  );
  return [{ reason: 'it holds pictures, which are not read', may_matter }];
}

import { imageDimensionsFromData } from 'image-dimensions';
import type { PicturePlace } from '../body/picture-places.js';

interface Picture {
  bytes: Buffer;
  filename: string;
  isInline: boolean;
}

export interface PictureSize {
  width: number;
  height: number;
}

const DECORATION_NAME =
  /logo|signature|(?<![a-z])(?:sig|icon)(?![a-z])|banner|footer|facebook|twitter|linkedin|instagram|spacer/i;
const DOCUMENT_NAME =
  /scan|fax|screen.?shot|booking|reservation|voucher|rooming|request|amend|slip|passport|截[图圖屏]|[订訂名][单單房]|[扫掃]描|予約|จอง/i;
/** The names that Outlook gives to the pictures in a body, and keeps when a reply turns them into attachments. */
const BODY_PICTURE_NAME = /^(?:image\d{3}|outlook-|~wrd)/i;
const HEADER_BYTES = 256 * 1024;
export const SMALL_BYTES = 16 * 1024;

export function sizeOf(bytes: Buffer): PictureSize | undefined {
  try {
    return imageDimensionsFromData(bytes.subarray(0, HEADER_BYTES));
  } catch {
    return undefined;
  }
}

/** Too small for a legible booking. */
export function isLogoSized({ width, height }: PictureSize): boolean {
  return width * height <= 120_000 && (width <= 600 || height <= 12);
}

export function isBannerSized({ width, height }: PictureSize): boolean {
  return (height <= 320 && width <= 1400) || (width <= 600 && height <= 600 && width >= height);
}

/**
 * Whether a picture could hold the booking. Nobody reads it, so this goes by its size, its name and its
 * place in the text. `place` is undefined for a picture that the HTML does not show.
 */
export function pictureMayMatter(
  picture: Picture,
  place: PicturePlace | undefined,
  bodyReliesOnPictures: boolean,
): boolean {
  if (place === 'history') return false;
  const size = sizeOf(picture.bytes);
  const isLogo = size ? isLogoSized(size) : picture.bytes.length <= SMALL_BYTES;
  const isBanner = isLogo || (size !== undefined && isBannerSized(size));
  if (DECORATION_NAME.test(picture.filename))
    return size !== undefined && !isBanner && size.height > size.width;
  if (DOCUMENT_NAME.test(picture.filename) && place !== 'margin') return true;

  const isInBody = place !== undefined || picture.isInline || BODY_PICTURE_NAME.test(picture.filename);
  if (!isInBody || place === 'announced' || bodyReliesOnPictures) return true;
  return place === 'margin' ? !isBanner : !isLogo;
}

/** The PNG and JPEG pictures in a Word or Excel 97 file, which keeps them as they are among its records. */
export function picturesWithin(file: Buffer): Buffer[] {
  const starts = file.toString('latin1').matchAll(/\x89PNG\r\n|\xff\xd8\xff[\xe0\xe1]..(?:JFIF|Exif)/gs);
  return Array.from(starts, ({ index }) => file.subarray(index));
}

import { PICTURE_MARK } from '../text/html-to-text.js';
import { divide, type MailRole } from './sections.js';

/** `announced` follows words such as "as below:", and `margin` is a letterhead or a signature. */
export type PicturePlace = 'announced' | 'text' | 'margin' | 'history';

/** What a plain-text version has where the HTML shows a picture. */
export const PICTURE_NAME = /\[(?:cid|image):[^\]\n]{0,200}\]/gi;

const SIGN_OFF =
  /^[> ]{0,9}(?:--\s?$|(?:(?:with |thanks? (?:you )?(?:and|&) )?(?:best|kind|warm|warmest) ?)?(?:regards|rgds|wishes)\b|(?:yours )?(?:sincerely|faithfully|truly)|(?:many )?thanks?(?: you)?(?: (?:and|&) regards)?[\s,.!]{0,3}$|(?:best|br|cheers)[,.]?$|此致|祝好|[顺順][祝颂頌]|[谢謝]{2}.{0,3}$|敬上|敬具|以上|.{0,12}よろしくお願い|ขอแสดงความนับถือ|ด้วยความนับถือ|ขอบคุณ)/im;
const ANNOUNCEMENT =
  /(?:(?:book|reserv|request|detail|list|change|[订訂]|予約|จอง).{0,40}[:：]|\b(?:below|as follows|following)\b.{0,20}|如下.{0,6}|下[图圖表].{0,6}|(?:下記|以下).{0,16}|(?:ด้านล่าง|ดังนี้).{0,10})$/i;
const POINTS_AT_PICTURE =
  /screen ?(?:shot|cap)|\b(?:see|per|in|attached|enclosed|below)\b.{0,16}\b(?:image|picture|photo|scan|snapshot)s?\b|\b(?:image|picture|photo|scan)s? (?:below|above|attached)|截[图圖屏]|[见見如附看][下附]?[图圖]|[图圖]片|扫描|掃描|画像|写真|スクリーンショット|(?:ตาม|ดู|ใน)(?:รูป|ภาพ)|(?:รูป|ภาพ)(?:ที่)?แนบ/i;
/** In UTF-8, so that a Chinese character counts as three letters. */
const FEWEST_LETTER_BYTES = 10;

/** True when the words send the reader to a picture, or are too few to be the message. */
export function reliesOnPictures(newText: string): boolean {
  const start = newText.slice(0, 4000).replace(PICTURE_NAME, '');
  const message = start.slice(0, SIGN_OFF.exec(start)?.index);
  return (
    Buffer.byteLength(start.replace(/\P{L}/gu, '')) < FEWEST_LETTER_BYTES || POINTS_AT_PICTURE.test(message)
  );
}

/** Where each picture stands, by its index, in text that still has its picture marks. */
export function picturePlaces(markedText: string, role: MailRole): PicturePlace[] {
  const places: PicturePlace[] = [];
  for (const { kind, start, end } of divide(markedText, role).sections) {
    const text = markedText.slice(start, end);
    // A "Thanks" that opens the mail signs nothing off.
    const firstLineEnd = text.indexOf('\n') + 1;
    const signOff = firstLineEnd + (SIGN_OFF.exec(text.slice(firstLineEnd))?.index ?? Infinity);
    for (const { 1: picture, index } of text.matchAll(PICTURE_MARK)) {
      const before = text
        .slice(Math.max(0, index - 120), index)
        .replace(PICTURE_MARK, '')
        .trim();
      const isMargin = index > signOff || (index < 120 && !before);
      places[Number(picture)] =
        kind === 'quoted'
          ? 'history'
          : isMargin
            ? 'margin'
            : ANNOUNCEMENT.test(before)
              ? 'announced'
              : 'text';
    }
  }
  return places;
}

// Forwards and attachments were written at another time, or for other eyes.
import { hasMonth } from '../../../booking/wording/dates.js';
import { fold } from '../../../booking/wording/fold.js';
import { cue, matchesOf } from '../../../booking/wording/patterns.js';
import type { MaterialPart } from '../../../mail/material.js';
import { type Check, givesStay, givesValues, type Proof, type Sentence } from './proof.js';
import { isDay } from './stay-days.js';

const DATE_HEADER = /^\s*(?:date|sent|发送时间|发件时间|寄件日期|日期|送信日时|วันที่|ส่ง)\s?:(.*)/m;
const HEADER_LENGTH = 600;

function wasWrittenToday({ text }: MaterialPart, { scan, today }: Proof): boolean {
  const written = DATE_HEADER.exec(fold(text.slice(0, HEADER_LENGTH)))?.[1] ?? '';
  return scan(written).dates.some((date) => hasMonth(date) && isDay(date, today));
}

const otherToday: Check = {
  note: 'A forward counts its days from the day on which it was written.',
  whenAny: ['new_booking', 'amend_booking'],
  find: (proof) =>
    proof.sentences.find((sentence) => {
      const { part, folded, scan } = sentence;
      const isRelative =
        scan.dates.length > 0 &&
        scan.dates.every(({ start, end }) => !/\d|月/.test(folded.slice(start, end)));
      const isOnlySource = proof.sentences.every(
        (each) => each === sentence || each.scan.dates.every((date) => date.loose),
      );
      return (
        part.kind === 'forwarded' &&
        givesStay(sentence) &&
        isRelative &&
        isOnlySource &&
        !wasWrittenToday(part, proof)
      );
    }),
};

const ATTACHED = cue('attached, attachment, enclosed', '附件, 附表, 添付, 別紙, แนบ');
const FURTHER_ROOMS = cue(
  '(?:other|further|remaining|additional|more|rest of the) (?:rooms|bookings|dates|stays)',
  '其[余他它]的?(?:房间|用房|订单), (?:他|残り)の(?:お?部屋|予约), ห้อง(?:พัก)?(?:ที่เหลือ|อื่น)',
);

const notAttached: Check = {
  note: 'The mail leaves some of its rooms to an attachment, and has none.',
  whenAny: ['new_booking', 'amend_booking'],
  find: ({ sentences, parts }) =>
    parts.some(({ kind }) => kind === 'attachment' || kind === 'forwarded')
      ? undefined
      : sentences.find(({ scan: { rest } }) => ATTACHED.test(rest) && FURTHER_ROOMS.test(rest)),
};

const SHEET = /^Sheet: (.*)$/gm;
const NOT_IN_FORCE = cue(
  'examples?, samples?, templates?, demo, test, old, previous, drafts?, backup, archived?, copy of, cancell?ed, instructions',
  '[示范範样]例, 模板, 旧, 草稿, 备份, 作废, 记入例, 記入例, 見本, サンプル, ตัวอย่าง, เก่า',
);

function sheetOf({ part, evidence }: Sentence): string {
  const above = part.text.slice(0, Math.max(0, part.text.indexOf(evidence.quote)));
  return fold(matchesOf(SHEET, above).at(-1)?.[1] ?? '');
}

const idleSheet: Check = {
  note: 'A booking was taken from a sheet that may be an example or an old version.',
  whenAny: ['new_booking'],
  find: ({ sentences }) =>
    sentences.find(
      (each) => each.part.kind === 'attachment' && givesValues(each) && NOT_IN_FORCE.test(sheetOf(each)),
    ),
};

const NOTE = /\[note:([^\]]{0,400})/g;

const noteOnValue: Check = {
  note: 'A note in the document names dates, nights or rooms of its own.',
  whenAny: ['new_booking', 'amend_booking'],
  find: ({ sentences, scan }) =>
    sentences.find(({ folded }) =>
      matchesOf(NOTE, folded).some(([, words = '']) => {
        const { rooms, dates, quantities } = scan(words);
        return rooms.length + dates.length > 0 || quantities.some(({ kind }) => kind === 'nights');
      }),
    ),
};

const struckGuest: Check = {
  note: 'The guest of a row is struck out, and the rooms are not.',
  whenAll: ['new_booking'],
  find: ({ sentences }) =>
    sentences.find(
      (each) =>
        each.kind === 'row' &&
        each.label === 'name' &&
        givesValues(each) &&
        /:\s*\[struck:[^\]]*\]\s*$/.test(each.text),
    ),
};

export const ENCLOSURE_CHECKS = [otherToday, notAttached, idleSheet, noteOnValue, struckGuest];

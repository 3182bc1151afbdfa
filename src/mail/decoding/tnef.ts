// winmail.dat, as Microsoft's MS-OXTNEF describes it: a list of attributes, two of which hold MAPI properties.
import { LIMITS } from '../limits.js';
import { decodeText } from '../text/decode-text.js';
import { mailFile, type BodyPiece, type MailFile } from './decoded-mail.js';
import { outlookBodyPieces } from './outlook-body.js';

const ATTRIBUTE = {
  body: 0x800c,
  fileData: 0x800f,
  fileTitle: 0x8010,
  fileStart: 0x9002,
  mailProperties: 0x9003,
  fileProperties: 0x9005,
  codePage: 0x9007,
};
const PROPERTY = {
  body: 0x1000,
  compressedRtf: 0x1009,
  html: 0x1013,
  fileData: 0x3701,
  shortName: 0x3704,
  longName: 0x3707,
  contentId: 0x3712,
  internetCodePage: 0x3fde,
};
const TYPE = { object: 0x0d, string: 0x1e, unicode: 0x1f, guid: 0x48, binary: 0x102, several: 0x1000 };
const EIGHT_BYTE_TYPES = [0x05, 0x06, 0x07, 0x14, 0x40];
const GUID_BYTES = 16;
const CHECKSUM_BYTES = 2;

type Properties = Map<number, { type: number; value: Buffer }>;

class Cursor {
  private offset = 0;

  constructor(private readonly bytes: Buffer) {}

  get left(): number {
    return this.bytes.length - this.offset;
  }

  take(length: number, padding = 0): Buffer {
    if (length > this.left) throw new RangeError('winmail.dat is cut short');
    const taken = this.bytes.subarray(this.offset, this.offset + length);
    this.offset += length + padding;
    return taken;
  }

  number(length: 1 | 2 | 4): number {
    return this.take(length).readUIntLE(0, length);
  }

  /** A length, then that many bytes, padded to a multiple of four. */
  counted(): Buffer {
    const length = this.number(4);
    return this.take(length, -length & 3);
  }
}

function readProperties(bytes: Buffer, into: Properties): void {
  const cursor = new Cursor(bytes);
  for (let count = cursor.number(4); count > 0; count--) {
    const flaggedType = cursor.number(2);
    const id = cursor.number(2);
    if (id >= 0x8000) {
      cursor.take(GUID_BYTES);
      if (cursor.number(4) === 0) cursor.take(4);
      else cursor.counted();
    }
    const type = flaggedType & ~TYPE.several;
    const isCounted = [TYPE.object, TYPE.string, TYPE.unicode, TYPE.binary].includes(type);
    const size = type === TYPE.guid ? GUID_BYTES : EIGHT_BYTE_TYPES.includes(type) ? 8 : 4;
    for (let values = isCounted || type !== flaggedType ? cursor.number(4) : 1; values > 0; values--) {
      const value = isCounted ? cursor.counted() : cursor.take(size);
      into.set(id, { type, value: type === TYPE.object ? value.subarray(GUID_BYTES) : value });
    }
  }
}

function readAttributes(bytes: Buffer): { mail: Properties; files: Properties[]; codePage?: string } {
  const cursor = new Cursor(bytes.subarray(6));
  const mail: Properties = new Map();
  const files: Properties[] = [];
  let codePage: string | undefined;
  // Some writers end the file with a line break.
  while (cursor.left > 2) {
    cursor.number(1);
    const attribute = cursor.number(4) & 0xffff;
    const value = cursor.take(cursor.number(4));
    cursor.take(CHECKSUM_BYTES);
    const file = files.at(-1);
    if (attribute === ATTRIBUTE.codePage) codePage = `cp${value.readUInt32LE()}`;
    if (attribute === ATTRIBUTE.body) mail.set(PROPERTY.body, { type: TYPE.string, value });
    if (attribute === ATTRIBUTE.mailProperties) readProperties(value, mail);
    if (attribute === ATTRIBUTE.fileStart) files.push(new Map());
    if (attribute === ATTRIBUTE.fileTitle) file?.set(PROPERTY.shortName, { type: TYPE.string, value });
    if (attribute === ATTRIBUTE.fileData) file?.set(PROPERTY.fileData, { type: TYPE.binary, value });
    if (attribute === ATTRIBUTE.fileProperties && file) readProperties(value, file);
    if (files.length > LIMITS.mimeParts) throw new RangeError('winmail.dat holds too many files');
  }
  return { mail, files, codePage };
}

function unpack(bytes: Buffer): { body: BodyPiece[]; files: MailFile[] } {
  const { mail, files, codePage } = readAttributes(bytes);
  const text = (properties: Properties, id: number): string | undefined => {
    const { type, value } = properties.get(id) ?? {};
    const decoded =
      value && (type === TYPE.unicode ? value.toString('utf16le') : decodeText(value, codePage));
    return decoded?.replaceAll('\0', '');
  };
  const htmlCodePage = mail.get(PROPERTY.internetCodePage)?.value.readUInt32LE();
  return {
    body: outlookBodyPieces({
      plain: text(mail, PROPERTY.body),
      html: mail.get(PROPERTY.html)?.value,
      compressedRtf: mail.get(PROPERTY.compressedRtf)?.value,
      codePage: htmlCodePage ? `cp${htmlCodePage}` : codePage,
    }),
    files: files.map((file) => {
      const name = text(file, PROPERTY.longName) ?? text(file, PROPERTY.shortName) ?? '';
      const contentId = text(file, PROPERTY.contentId) ?? null;
      const content = file.get(PROPERTY.fileData)?.value ?? Buffer.alloc(0);
      return mailFile(name, content, { contentId, isInline: contentId !== null });
    }),
  };
}

/** Null when it is damaged. */
export function unpackTnef(bytes: Buffer): { body: BodyPiece[]; files: MailFile[] } | null {
  try {
    return unpack(bytes);
  } catch {
    return null;
  }
}

// Runs only in a reader process. Each format's library is loaded when a file first needs it.
import { decodeMail } from '../decoding/decode-mail.js';
import { mailFile, type DecodedMail, type MailFile } from '../decoding/decoded-mail.js';
import { envelopeOf } from '../decoding/envelope.js';
import { headOf } from '../decoding/mail-head.js';
import { unpackTnef } from '../decoding/tnef.js';
import { LIMITS, unreadable } from '../limits.js';
import { decodeHtml, decodeText, utf16Of } from '../text/decode-text.js';
import { htmlToText, withoutPictures } from '../text/html-to-text.js';
import { UNPLACED_STRIKE } from '../text/style-sheet.js';
import { readRtf } from '../text/rtf.js';
import { cleanText, cutText, safeText } from '../text/safe-text.js';
import { unzip } from './archive.js';
import { delimitedToText } from './delimited-text.js';
import { pictureAtSource, pictureOf, pictureOmissions } from './document-pictures.js';
import { signatureOf } from './file-signature.js';
import { picturesWithin } from './pictures.js';
import type { Reading } from './reading.js';
import { sheetObjectOmissions, xlsObjectOmissions } from './sheets/sheet-objects.js';
import { archiveStrikesOut, strikeOutOmissions, xlsStrikesOut, xmlStrikesOut } from './sheets/strike-outs.js';
import { richDocument } from './word/rich-document.js';

interface CompoundFile {
  FullPaths: string[];
  FileIndex: { content?: Uint8Array }[];
}

/** A file with such a name is read as text only when it has lines of words. Otherwise it is broken. */
const BINARY_NAME = /\.(?:pdf|docx|xlsx|pptx?|zip|rar|7z|p7m|pgp|gpg)$/i;

async function readZip(bytes: Buffer): Promise<Reading> {
  const archive = await unzip(bytes);
  const type = archive.get('mimetype')?.toString() ?? '';
  if (archive.has('xl/workbook.xml') || archive.has('xl/workbook.bin') || type.endsWith('.spreadsheet')) {
    const { text, omissions } = (await import('./sheets/read-spreadsheet.js')).readSpreadsheet(
      bytes,
      archive,
    );
    const struck = strikeOutOmissions(archiveStrikesOut(archive));
    return {
      format: 'spreadsheet',
      text,
      omissions: [...omissions, ...sheetObjectOmissions(archive, text), ...struck],
    };
  }
  if ([...archive.keys()].some((name) => name.startsWith('word/document')))
    return { format: 'word', ...(await import('./word/docx.js')).readDocx(archive) };
  if (type.endsWith('.text')) return { format: 'word', ...(await import('./word/odt.js')).readOdt(archive) };
  if (type || archive.has('[Content_Types].xml')) throw unreadable('this kind of document is not read');
  return { format: 'archive', files: [...archive].map(([name, content]) => mailFile(name, content)) };
}

async function readCompoundFile(bytes: Buffer): Promise<Reading> {
  const { CFB } = (await import('@e965/xlsx')) as { CFB: { parse(file: Buffer): CompoundFile } };
  const { FullPaths, FileIndex } = CFB.parse(bytes);
  const streams = new Map(
    FullPaths.map((path, index) => [
      path.slice(path.indexOf('/') + 1).toLowerCase(),
      FileIndex[index]?.content,
    ]),
  );
  const stream = (name: string): Buffer => Buffer.from(streams.get(name) ?? []);
  if (streams.has('encryptedpackage')) throw unreadable('it is encrypted');
  if (streams.has('__properties_version1.0')) return { format: 'mail', mail: await decodeMail(bytes) };
  if (streams.has('workbook') || streams.has('book')) {
    const { text, omissions } = (await import('./sheets/read-spreadsheet.js')).readSpreadsheet(bytes);
    const pictures = pictureOmissions(text, picturesWithin(bytes).map(pictureOf));
    const records = stream(streams.has('workbook') ? 'workbook' : 'book');
    const struck = strikeOutOmissions(xlsStrikesOut(records));
    return {
      format: 'spreadsheet',
      text,
      omissions: [...omissions, ...pictures, ...xlsObjectOmissions(records), ...struck],
    };
  }
  if (!streams.has('worddocument')) throw unreadable('this kind of document is not read');
  return { format: 'word', ...(await import('./word/doc.js')).readDoc(stream) };
}

/** A mail that was attached to another within winmail.dat. */
function readTnef(bytes: Buffer): DecodedMail {
  const content = unpackTnef(bytes);
  if (!content) throw unreadable('it is damaged');
  return { envelope: envelopeOf(new Map(), null), deliveryTime: null, ...content, unread: [] };
}

/** A letter in a text file may start with "From:" too, but has none of the headers that machines add. */
function isMail({ bytes, contentType, filename }: MailFile): boolean {
  const headers = headOf(bytes);
  const isNamedMail = /^message\/(?:rfc822|global)$/.test(contentType) || /\.eml$/i.test(filename);
  return (
    headers !== null &&
    (isNamedMail || ['message-id', 'received', 'mime-version'].some((name) => headers.has(name)))
  );
}

function isBinary(bytes: Buffer): boolean {
  const sample = bytes.subarray(0, 4096);
  const controls = sample.filter((byte) => byte < 9 || (byte > 15 && byte < 26));
  return !utf16Of(bytes) && controls.length > Math.max(2, sample.length / 50);
}

/** iCalendar folds its long lines, and escapes the line breaks and commas of a value. */
function calendarText(text: string): string {
  return text
    .replace(/\n[ \t]/g, '')
    .replace(/\\([nN,;\\])/g, (_, sign: string) => (/n/i.test(sign) ? '\n' : sign));
}

async function readText({ bytes, charset, contentType, filename }: MailFile): Promise<Reading> {
  if (isBinary(bytes) && !BINARY_NAME.test(filename)) throw unreadable('this kind of file is not read');
  const text = cleanText(decodeText(bytes, charset));
  const start = text.slice(0, 2048).trimStart();
  if (start.startsWith('-----BEGIN PGP MESSAGE')) throw unreadable('it is encrypted');
  if (/^begin [0-7]{3} /.test(start)) throw unreadable('it is uuencoded');
  if (/^<\?xml[^]*<(?:ss:)?Workbook/.test(start)) {
    const sheets = (await import('./sheets/read-spreadsheet.js')).readSpreadsheet(bytes);
    return {
      format: 'spreadsheet',
      text: sheets.text,
      omissions: [...sheets.omissions, ...strikeOutOmissions(xmlStrikesOut(text))],
    };
  }
  if (contentType === 'text/html' || /^(?=<)[^]*<(?:html|body|table|div|p)\b/i.test(start)) {
    const { text: marked, pictureSources, hasUnplacedStrike } = htmlToText(decodeHtml(bytes, charset));
    const omissions = pictureOmissions(marked, pictureSources.map(pictureAtSource));
    if (hasUnplacedStrike) omissions.push(UNPLACED_STRIKE);
    return { format: 'html', text: withoutPictures(marked), omissions };
  }
  if (/^BEGIN:VCALENDAR/i.test(start)) return { format: 'text', text: calendarText(text), omissions: [] };
  const table = delimitedToText(
    text,
    /\.(?:[ct]sv|xls)$/i.test(filename) || /csv|tab-separated/.test(contentType),
  );
  if (table !== null && !isBinary(bytes)) return { format: 'csv', text: table, omissions: [] };
  if (BINARY_NAME.test(filename) && (isBinary(bytes) || !/ .*\n/.test(start.trim()))) {
    throw unreadable('it is damaged or encrypted');
  }
  return { format: 'text', text, omissions: [] };
}

async function readByContent(file: MailFile): Promise<Reading> {
  const { bytes } = file;
  switch (signatureOf(bytes)) {
    case 'pdf':
      return { format: 'pdf', ...(await (await import('./pdf/read-pdf.js')).readPdf(bytes)) };
    case 'zip':
      return readZip(bytes);
    case 'compound':
      return readCompoundFile(bytes);
    case 'rtf':
      return { format: 'rtf', ...richDocument([readRtf(bytes)]) };
    case 'tnef':
      return { format: 'mail', mail: readTnef(bytes) };
    case 'packed':
      throw unreadable('of archives, only ZIP is opened');
    default:
      return isMail(file) ? { format: 'mail', mail: await decodeMail(bytes) } : readText(file);
  }
}

/** The text comes back masked. */
export async function readDocument(file: MailFile): Promise<Reading> {
  const reading = await readByContent(file);
  if (!('text' in reading)) return reading;
  const whole = reading.text.trim();
  if (!whole && !/^(?:text|html)$/.test(reading.format)) throw unreadable('it has no text');
  // More than fits is kept, so that the material's budget sees the cut and reports it.
  return { ...reading, text: safeText(cutText(whole, LIMITS.materialCharacters * 2 + 100)) };
}

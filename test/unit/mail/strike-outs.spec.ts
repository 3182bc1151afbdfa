import { unzipSync } from 'fflate';
import { xlsStrikesOut } from '../../../src/mail/documents/sheets/strike-outs.js';
import { attached, withFiles } from '../../support/mail/eml.js';
import { edited, workbook, zip } from '../../support/mail/files.js';
import { readMail } from '../../support/mail/read-mail.js';

const sheet = (bookType: string) => workbook([['2 twins']], { bookType });

/** Sets the flags of the font record that starts with these bytes. */
function withFontFlags(file: Buffer, record: RegExp, flags: number) {
  const found = record.exec(file.toString('hex'))!;
  file[(found.index + found[0].length) / 2] = flags;
  return file;
}

function xlsb(flags: number) {
  const files = Object.entries(unzipSync(sheet('xlsb'))).map(([name, data]) => [
    name,
    name === 'xl/styles.bin' ? withFontFlags(Buffer.from(data), /2b..f000/, flags) : Buffer.from(data),
  ]);
  return zip(Object.fromEntries(files));
}

const xls = (flags: number) => withFontFlags(sheet('biff8'), /3100..00f000/, flags);
const xml = (strike: string) =>
  sheet('xlml')
    .toString()
    .replace('<Styles>', `<Styles><Style ss:ID="x"><Font ss:StrikeThrough="${strike}"/></Style>`);
const ods = (line: string) =>
  edited(sheet('ods'), {
    'styles.xml': (xml) =>
      xml.replace(
        '</office:document-styles>',
        `<style:text-properties style:text-line-through-style="${line}"/>$&`,
      ),
  });

it.each([
  ['xls', xls(0x08), xls(0x02)],
  ['xlsb', xlsb(0x08), xlsb(0x02)],
  ['Excel XML', xml('1'), xml('0')],
  ['ods', ods('solid'), ods('none')],
])('needs a person for a strike-out in %s, and for no other formatting', async (_, struck, plain) => {
  const parts = { 'attachment:1': '2 twins' };
  expect(await readMail(withFiles(attached('file.dat', struck)))).toMatchObject({ parts, needsPerson: true });
  expect(await readMail(withFiles(attached('file.dat', plain)))).toMatchObject({ parts, needsPerson: false });
});

it.each([
  [0x80, 0x00, true],
  [0x80, 0x80, false],
  [0x02, 0x00, false],
])('finds a conditional strike-out in xls, case %#', (style, leftAlone, strikes) => {
  const record = Buffer.alloc(4 + 12 + 118);
  record.writeUInt16LE(0x1b1);
  record.writeUInt16LE(record.length - 4, 2);
  [record[4 + 9], record[16 + 68], record[16 + 88]] = [0x04, style, leftAlone];
  expect(xlsStrikesOut(record)).toBe(strikes);
});

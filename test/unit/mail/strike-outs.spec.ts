import { unzipSync } from 'fflate';
import { attached, withFiles } from '../../support/mail/eml.js';
import { doc, workbook, zip } from '../../support/mail/files.js';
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
const odt = (line: string) =>
  zip({
    mimetype: 'application/vnd.oasis.opendocument.text',
    'content.xml': `<a><style:text-properties style:text-line-through-style="${line}"/><text:p>2 twins</text:p></a>`,
  });
const word = (format: string) => doc('2 twins', undefined, format);

it.each([
  ['xls', xls(0x08), xls(0x02)],
  ['xlsb', xlsb(0x08), xlsb(0x02)],
  ['Excel XML', xml('1'), xml('0')],
  ['odt', odt('solid'), odt('none')],
  ['doc', word('350801370801'), word('350801370800')],
  ['doc with a double line', word('532a01'), word('706837080100')],
])('needs a person for a strike-out in %s, and for no other formatting', async (_, struck, plain) => {
  const parts = { 'attachment:1': '2 twins' };
  expect(await readMail(withFiles(attached('file.dat', struck)))).toMatchObject({ parts, needsPerson: true });
  expect(await readMail(withFiles(attached('file.dat', plain)))).toMatchObject({ parts, needsPerson: false });
});

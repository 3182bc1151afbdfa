// The smallest files of each format that real readers accept.
import { CFB, utils, write } from '@e965/xlsx';
import { unzipSync, zipSync } from 'fflate';
import { bytesOf } from './eml.js';

export function uint(size: number, value: number) {
  const bytes = Buffer.alloc(size);
  bytes.writeUIntLE(value, 0, size);
  return bytes;
}

export const zip = (files: Record<string, string | Buffer>) =>
  Buffer.from(
    zipSync(Object.fromEntries(Object.entries(files).map(([name, content]) => [name, Buffer.from(content)]))),
  );

export function compoundFile(streams: Record<string, Buffer>): Buffer {
  const file = CFB.utils.cfb_new();
  for (const [name, content] of Object.entries(streams)) CFB.utils.cfb_add(file, name, content);
  return CFB.write(file, { type: 'buffer' });
}

export function png(width: number, height: number) {
  const size = Buffer.concat([uint(4, width).reverse(), uint(4, height).reverse()]);
  return bytesOf(Buffer.from('89504e470d0a1a0a0000000d', 'hex'), 'IHDR', size, Buffer.alloc(32));
}

/** A zipped file with some of its parts changed. */
export const edited = (file: Buffer, edits: Record<string, (xml: string) => string>) =>
  zip(
    Object.fromEntries(
      Object.entries(unzipSync(file)).map(([name, data]) => [
        name,
        (edits[name] ?? String)(Buffer.from(data).toString()),
      ]),
    ),
  );

export function workbook(rows: unknown[][], { bookType = 'xlsx', sheet = {}, book = {} }: any = {}): Buffer {
  const content = Object.assign(utils.aoa_to_sheet(rows), sheet);
  return write(
    { SheetNames: ['List'], Sheets: { List: content }, ...book },
    { type: 'buffer', bookType, compression: true },
  );
}

export const docx = (body: string, more: Record<string, string | Buffer> = {}) =>
  zip({ 'word/document.xml': `<w:document><w:body>${body}</w:body></w:document>`, ...more });

/** An Outlook file with these string properties, by their four-digit tags. A Buffer is non-Unicode text. */
export function msg(properties: Record<string, string | Buffer>, codePage = 1252) {
  const streams = Object.entries(properties).map(([tag, value]) =>
    typeof value === 'string'
      ? [`__substg1.0_${tag}001F`, Buffer.from(value, 'utf16le')]
      : [`__substg1.0_${tag}001E`, value],
  );
  const fixed = bytesOf(Buffer.alloc(32), uint(4, 0x3ffd0003), uint(4, 6), uint(4, codePage), uint(4, 0));
  return compoundFile({ '__properties_version1.0': fixed, ...Object.fromEntries(streams) });
}

export function winmail(markup: string, filename: string, content: Buffer) {
  const attribute = (level: number, id: number, value: Buffer) =>
    bytesOf(uint(1, level), uint(4, id), uint(4, value.length), value, uint(2, 0));
  const property = (type: number, id: number, value: Buffer) =>
    bytesOf(
      uint(4, 1),
      uint(2, type),
      uint(2, id),
      uint(4, 1),
      uint(4, value.length),
      value,
      Buffer.alloc(-value.length & 3),
    );
  return bytesOf(
    uint(4, 0x223e9f78),
    uint(2, 1),
    attribute(1, 0x69003, property(0x102, 0x1013, Buffer.from(markup))),
    attribute(2, 0x69002, Buffer.alloc(14)),
    attribute(2, 0x18010, Buffer.from('SHORT~1.TXT\0')),
    attribute(2, 0x6800f, content),
    attribute(2, 0x69005, property(0x1f, 0x3707, Buffer.from(`${filename}\0`, 'utf16le'))),
  );
}

/** Draws text on a PDF page: Latin in Helvetica, and anything else in a Chinese font that is not embedded. */
export function textAt(x: number, y: number, text: string) {
  if (/^[ -~]*$/.test(text)) return `BT /Latin 10 Tf ${x} ${y} Td (${text}) Tj ET\n`;
  return `BT /Chinese 10 Tf ${x} ${y} Td <${Buffer.from(text, 'utf16le').swap16().toString('hex')}> Tj ET\n`;
}

export const SCANNED_PAGE = 'q 595 0 0 842 0 0 cm /Scan Do Q\n';

/** It has no cross-reference table: readers rebuild one. */
export function pdf(pages: string[], { trailer = '', annotations = '' } = {}) {
  const stream = (dictionary: string, content: string) =>
    `<<${dictionary} /Length ${content.length}>>\nstream\n${content}\nendstream`;
  const song = '/BaseFont /STSong-Light';
  const descriptor = '/FontDescriptor <</Type /FontDescriptor /FontName /STSong-Light /Flags 6>>';
  const objects = [
    '<</Type /Catalog /Pages 2 0 R>>',
    `<</Type /Pages /Count ${pages.length} /Kids [${pages.map((_, index) => `${6 + index * 2} 0 R`).join(' ')}]>>`,
    '<</Type /Font /Subtype /Type1 /BaseFont /Helvetica>>',
    `<</Type /Font /Subtype /Type0 ${song} /Encoding /UniGB-UCS2-H /DescendantFonts [<</Type /Font /Subtype /CIDFontType0 ${song} ${descriptor} /CIDSystemInfo <</Registry (Adobe) /Ordering (GB1) /Supplement 2>>>>]>>`,
    stream(
      '/Subtype /Image /Width 800 /Height 1000 /ColorSpace /DeviceGray /BitsPerComponent 1',
      'U'.repeat(100_000),
    ),
    ...pages.flatMap((content, index) => [
      `<</Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Contents ${7 + index * 2} 0 R /Annots [${annotations}] /Resources <</Font <</Latin 3 0 R /Chinese 4 0 R>> /XObject <</Scan 5 0 R>>>>>>`,
      stream('', content),
    ]),
  ];
  const body = objects.map((object, index) => `${index + 1} 0 obj\n${object}\nendobj\n`).join('');
  return Buffer.from(`%PDF-1.4\n${body}trailer\n<</Root 1 0 R ${trailer}>>\n%%EOF\n`);
}

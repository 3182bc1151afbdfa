export interface XlsRecord {
  type: number;
  body: Buffer;
}

/** The records of an Excel 97 workbook stream. Each is a type, a length and a body. */
export function* xlsRecords(workbook: Buffer): Generator<XlsRecord> {
  for (let at = 0; at + 4 <= workbook.length;) {
    const end = at + 4 + workbook.readUInt16LE(at + 2);
    yield { type: workbook.readUInt16LE(at), body: workbook.subarray(at + 4, end) };
    at = end;
  }
}

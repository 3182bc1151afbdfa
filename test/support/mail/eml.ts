type Bytes = string | Buffer;

export const bytesOf = (...pieces: Bytes[]) => Buffer.concat(pieces.map((piece) => Buffer.from(piece)));

/** A MIME part: its header lines, and its content as it is. */
export const part = (headers: Bytes[], content: Bytes) =>
  bytesOf(...headers.flatMap((header) => [header, '\r\n']), '\r\n', content);

export const plain = (text: Bytes, charset = 'utf-8') =>
  part([`Content-Type: text/plain; charset=${charset}`], text);
export const html = (markup: string) => part(['Content-Type: text/html; charset=utf-8'], markup);

function encoded(headers: string[], content: Bytes) {
  const lines = Buffer.from(content).toString('base64').replace(/.{76}/g, '$&\r\n');
  return part([...headers, 'Content-Transfer-Encoding: base64'], lines);
}

export const attached = (filename: string, content: Bytes, type = 'application/octet-stream') =>
  encoded([`Content-Type: ${type}`, `Content-Disposition: attachment; filename="${filename}"`], content);

/** A picture that HTML can show as `cid:FILENAME`. */
export const inline = (filename: string, content: Bytes) =>
  encoded(
    [
      'Content-Type: image/png',
      `Content-Disposition: inline; filename="${filename}"`,
      `Content-ID: <${filename}>`,
    ],
    content,
  );

let boundaries = 0;

export function multipart(subtype: string, ...parts: Buffer[]) {
  const boundary = `=_${boundaries++}_=`;
  const content = bytesOf(
    ...parts.flatMap((each) => [`--${boundary}\r\n`, each, '\r\n']),
    `--${boundary}--\r\n`,
  );
  return part([`Content-Type: multipart/${subtype}; boundary="${boundary}"`], content);
}

/** A whole mail. A header set to null is left out. */
export function eml(content: Buffer, headers: Record<string, Bytes | null> = {}) {
  const all = {
    From: 'Ann Lee <ann@agency.example>',
    Subject: 'Booking',
    Date: 'Mon, 11 Jan 2027 09:14:00 +0700',
    ...headers,
  };
  const lines = Object.entries(all).flatMap(([name, value]) =>
    value === null ? [] : [`${name}: `, value, '\r\n'],
  );
  return bytesOf(...lines, content);
}

export const withFiles = (...files: Buffer[]) =>
  eml(multipart('mixed', plain('Please book as in the attached file.'), ...files));

/* eslint-disable no-control-regex -- file signatures are made of control bytes */
const SIGNATURES = {
  pdf: /^(?:\xef\xbb\xbf)?\s*%PDF-/,
  zip: /^PK(?:\x03\x04|\x05\x06)/,
  compound: /^\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1/,
  image:
    /^(?:\x89PNG|\xff\xd8\xff|GIF8[79]a|BM.{4}\0{4}|II\*\0|MM\0\*|RIFF.{4}WEBP|.{4}ftyp(?:hei[cx]|mif1|avif)|\x01\0{3}.{36} EMF|\xd7\xcd\xc6\x9a)/s,
  rtf: /^\{\\rtf/,
  tnef: /^\x78\x9f\x3e\x22/,
  packed: /^(?:Rar!\x1a|7z\xbc\xaf|\x1f\x8b|\xfd7zXZ)/,
};

export type FileSignature = keyof typeof SIGNATURES;

/** What the first bytes say that a file is. Its name and declared type are often wrong. */
export function signatureOf(bytes: Buffer): FileSignature | null {
  const start = bytes.toString('latin1', 0, 64);
  return (Object.keys(SIGNATURES) as FileSignature[]).find((name) => SIGNATURES[name].test(start)) ?? null;
}

import { hash, subtle } from 'node:crypto';

export function sha256Hex(content: string | Uint8Array): string {
  return hash('sha256', content, 'hex');
}

const QUICK_BYTES = 256 * 1024;

/** For content that can be megabytes, which would hold up every other request. */
export async function sha256HexOffLoop(content: Buffer): Promise<string> {
  if (content.length <= QUICK_BYTES) return sha256Hex(content);
  return Buffer.from(await subtle.digest('SHA-256', content)).toString('hex');
}

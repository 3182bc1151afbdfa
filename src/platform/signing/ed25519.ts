import { type KeyObject, verify } from 'node:crypto';
import { sha256Hex } from '../hashing.js';

export interface Signature {
  algorithm: 'Ed25519';
  key_id: string;
  /** Base64. */
  value: string;
}

/** The first 16 hex digits of the SHA-256 of the public key's DER form. */
export function keyIdOf(publicKey: KeyObject): string {
  return sha256Hex(publicKey.export({ type: 'spki', format: 'der' })).slice(0, 16);
}

export function isSignatureOf(text: string, base64: string, publicKey: KeyObject): boolean {
  const signature = Buffer.from(base64, 'base64');
  // Node's decoder forgives stray characters, so an edited value could decode to the same bytes.
  return signature.toString('base64') === base64 && verify(null, Buffer.from(text), publicKey, signature);
}

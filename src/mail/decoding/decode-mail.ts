import { signatureOf } from '../documents/file-signature.js';
import { decodeEml } from './decode-eml.js';
import type { DecodedMail } from './decoded-mail.js';

export async function decodeMail(bytes: Buffer): Promise<DecodedMail> {
  if (signatureOf(bytes) !== 'compound') return decodeEml(bytes);
  const { decodeMsg } = await import('./decode-msg.js');
  return decodeMsg(bytes);
}

import { hash } from 'node:crypto';

export function sha256Hex(content: string | Uint8Array): string {
  return hash('sha256', content, 'hex');
}

// How a log is signed: see docs/lifecycle-log.md. `agentbus verify` reads it by these same definitions.
import type { Signature } from '../../platform/signing/ed25519.js';

export const LOG_CONTRACT = 'agentbus-processing-lifecycle-log-v2';

export interface LogSignature extends Signature {
  /** Of the file without its last two lines. */
  content_sha256: string;
}

/** The contract's name comes first, so that no other signature of ours can pass for a log's. */
export function signedTextOf(contentSha256: string): string {
  return `${LOG_CONTRACT} ${contentSha256}`;
}

/** The file's last two lines. */
export function signatureLines({ algorithm, key_id, content_sha256, value }: LogSignature): string {
  return `  "signature": ${JSON.stringify({ algorithm, key_id, content_sha256, value })}\n}\n`;
}

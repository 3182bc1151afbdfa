import { createHash } from 'node:crypto';
import { z } from 'zod';
import { isSignatureOf } from '../../platform/signing/ed25519.js';
import { sealText } from '../../provider-journal/hash-chain.js';
import type { ProviderAttempt } from '../../provider-journal/provider-exchange.js';
import { signatureLines, signedTextOf } from '../../replay/log/log-signature.js';
import type { Place } from '../replays/decision.js';
import { LogFault } from './log-fault.js';
import type { PublicKeys } from './public-keys.js';
import { type ReadEntry, readLog } from './read-log.js';

export interface VerifiedLog {
  replay_id: string;
  status: string;
  /** False for a true log of a run that had not ended. */
  complete: boolean;
  records: number;
  attempts: number;
  key_id: string;
}

const signature = z.object({ algorithm: z.literal('Ed25519'), key_id: z.string(), value: z.string() });
const logSignature = signature.extend({ content_sha256: z.string() });
const exchange = z
  .object({
    attempts: z.array(
      z.looseObject({
        attempt: z.int(),
        record_count: z.int(),
        chain_sha256: z.string(),
        seal: signature.nullable(),
      }),
    ),
  })
  .nullish();

/** More than the signature's two lines ever take. */
const TAIL_BYTES = 1024;

/**
 * Throws the LogFault that says most: the signature alone would catch any change, but only the chains can say where.
 * Keys are asked for last, so that a cut or foreign file gets its answer without them.
 */
export async function verifyLog(
  bytes: AsyncIterable<Buffer>,
  getKeys: () => Promise<PublicKeys>,
): Promise<VerifiedLog> {
  const hash = createHash('sha256');
  let tail = Buffer.alloc(0);
  async function* hashed(): AsyncIterable<Buffer> {
    for await (const chunk of bytes) {
      const pending = Buffer.concat([tail, chunk]);
      hash.update(pending.subarray(0, -TAIL_BYTES));
      tail = pending.subarray(-TAIL_BYTES);
      yield chunk;
    }
  }
  const { head, entries } = await readLog(hashed());
  const keys = await getKeys();
  const attempts = entries.flatMap((entry) => checkJournal(entry, keys));

  const signed = logSignature.safeParse(head.signature).data;
  if (!signed) throw new LogFault('signature_wrong', 'The signature is missing or malformed.');
  const ending = Buffer.from(signatureLines(signed));
  const sameLayout = tail.subarray(-ending.length).equals(ending);
  if (!sameLayout || hash.update(tail.subarray(0, -ending.length)).digest('hex') !== signed.content_sha256) {
    const cause = sameLayout
      ? 'something outside the records was changed'
      : 'the file was re-formatted or saved by another tool, and may also have been changed outside the records';
    throw new LogFault(
      'signature_wrong',
      `The records match their hashes, but the signature does not match: ${cause}.`,
    );
  }
  const key = keys.get(signed.key_id);
  if (!key) throw unknownKey(signed.key_id);
  if (!isSignatureOf(signedTextOf(signed.content_sha256), signed.value, key)) {
    throw new LogFault(
      'signature_wrong',
      `The signature was not made by key ${signed.key_id} for this content.`,
    );
  }
  for (const { seal, place } of attempts)
    if (seal && !keys.has(seal.key_id)) throw unknownKey(seal.key_id, place);

  return {
    replay_id: String(head.replay_id),
    status: String(head.status),
    complete: head.complete === true,
    records: attempts.reduce((sum, attempt) => sum + attempt.record_count, 0),
    attempts: attempts.length,
    key_id: signed.key_id,
  };
}

function checkJournal(
  { stage, fields, journal }: ReadEntry,
  keys: PublicKeys,
): (ProviderAttempt & { place: Place })[] {
  if (!exchange.safeParse(fields.provider_exchange).success) {
    throw new LogFault('seal_wrong', 'Its provider_exchange is malformed.', { stage });
  }
  const { attempts = [] } = (fields.provider_exchange ?? {}) as { attempts?: ProviderAttempt[] };
  for (const attempt of attempts) {
    const { seal, outcome } = attempt;
    const key = seal && keys.get(seal.key_id);
    if (seal ? key && !isSignatureOf(sealText(attempt), seal.value, key) : outcome !== 'running') {
      throw new LogFault('seal_wrong', 'The attempt does not match its seal.', {
        stage,
        attempt: attempt.attempt,
      });
    }
  }
  const fault = journal.faultAgainst(attempts);
  if (fault) throw fault;
  return attempts.map((attempt) => ({ ...attempt, place: { stage, attempt: attempt.attempt } }));
}

function unknownKey(keyId: string, place?: Place): LogFault {
  const advice = 'Give all keys of the server that made the log, with --public-key or --url.';
  return new LogFault(
    'unknown_key',
    `It is signed with key ${keyId.slice(0, 16)}, which is not among the keys. ${advice}`,
    place,
  );
}

import type { SigningKeys } from '../../platform/signing/signing-keys.js';
import { sealText } from '../hash-chain.js';
import { JournalUnavailable, unreadable } from '../journal-errors.js';
import type { ProviderAttemptEntity } from '../journal.entity.js';
import type { ProviderAttempt } from '../provider-exchange.js';
import type { Queries } from '../writing/attempt-rows.js';

function toAttempt(row: ProviderAttemptEntity): ProviderAttempt {
  const { execution_id, attempt, record_count, chain_sha256, signing_key_id: keyId, signature } = row;
  const seal: ProviderAttempt['seal'] =
    keyId === null || signature === null ? null : { algorithm: 'Ed25519', key_id: keyId, value: signature };
  return { attempt, ...row.report, execution_id, record_count, chain_sha256, seal };
}

function attemptFault(attempt: ProviderAttempt, isLast: boolean, signingKeys: SigningKeys): string | null {
  if (attempt.seal === null) return isLast && attempt.outcome === 'running' ? null : 'has lost its seal';
  if (!signingKeys.verify(sealText(attempt), attempt.seal)) {
    return 'does not match its seal, or the key that signed it is gone';
  }
  return isLast && attempt.followed ? 'was followed by one that is missing' : null;
}

/** An execution's attempts in order, with every seal checked. */
export async function verifiedAttempts(
  queries: Queries,
  executionId: string,
  signingKeys: SigningKeys,
): Promise<ProviderAttempt[]> {
  const rows = await queries
    .query<ProviderAttemptEntity>(
      `SELECT execution_id, attempt, report, record_count, chain_sha256, signing_key_id, signature
       FROM provider_attempts WHERE execution_id = $1 ORDER BY attempt`,
      [executionId],
    )
    .catch(unreadable);
  return rows.map(toAttempt).map((attempt, index) => {
    const fault =
      attempt.attempt === index + 1
        ? attemptFault(attempt, index === rows.length - 1, signingKeys)
        : 'is missing';
    if (fault !== null) throw new JournalUnavailable(`attempt ${index + 1} ${fault}`);
    return attempt;
  });
}

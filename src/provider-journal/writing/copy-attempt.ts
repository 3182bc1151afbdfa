import type { Transaction } from '../../platform/database/transaction.js';
import type { SigningKeys } from '../../platform/signing/signing-keys.js';
import { chainLink } from '../hash-chain.js';
import { contentOf, type JournalRecord, type LinkedRecord } from '../journal-record.js';
import type { AttemptReport, ProviderAttempt } from '../provider-exchange.js';
import { headAfter, insertAttempt, updateAttempt, type Execution } from './attempt-rows.js';

const NOT_OF_THE_REPORT = new Set(['execution_id', 'attempt', 'record_count', 'chain_sha256', 'seal']);

/** The records must be verified ones, so that a copy's new chain and seal never vouch for altered records. */
export async function copyAttempt(
  tx: Transaction,
  original: ProviderAttempt,
  verifiedBatches: AsyncIterable<JournalRecord[]> | JournalRecord[][],
  to: Execution,
  signingKeys: SigningKeys,
): Promise<void> {
  const fields = Object.entries(original).filter(([name]) => !NOT_OF_THE_REPORT.has(name));
  const report = { ...Object.fromEntries(fields), reused_from: original.execution_id } as AttemptReport;
  let { head } = await insertAttempt(tx, to, report);
  for await (const batch of verifiedBatches) {
    let chain = head.chain_sha256;
    const records = batch.map((record): LinkedRecord => {
      const copy = { ...record, execution_id: to.id, content: contentOf(record) };
      copy.chain_sha256 = chain = chainLink(chain, copy);
      return copy;
    });
    await updateAttempt(tx, { from: head, records, report });
    head = headAfter(head, records);
  }
  await updateAttempt(tx, { from: head, records: [], report, sealWith: signingKeys });
}

import type { JournalRecord } from '../../../src/provider-journal/journal-record.js';
import type { ProviderAttempt } from '../../../src/provider-journal/provider-exchange.js';
import { useFakeProvider } from '../../support/fake-provider.js';
import { FAULT_SETTINGS, PROVIDER_FAULTS } from '../../support/provider-faults.js';
import { ANSWER, ANSWER_TEXT, useTestClient } from '../../support/test-client.js';

const provider = useFakeProvider();
const rig = useTestClient();

const OWN_TO_A_RUN = { execution_id: 0, invocation_id: 0, chain_sha256: 0 };
const comparableRecord = (record: JournalRecord) => ({ ...record, ...OWN_TO_A_RUN, received_at: 0 });
const comparableAttempt = (attempt: ProviderAttempt) => ({
  ...attempt,
  ...OWN_TO_A_RUN,
  ...{ started_at: 0, finished_at: 0, seal: 0, replayed_from: 0 },
});

describe.each(Object.entries(PROVIDER_FAULTS))('%s', (protocol, faultsOf) => {
  it.each(faultsOf(() => ANSWER_TEXT))(
    '$name: gives $code, live and again from its recording',
    async (fault) => {
      provider.follow(fault.script);
      const settings = { AGENT_PROTOCOL: protocol, AGENT_BASE_URL: provider.url, ...FAULT_SETTINGS };
      const live = await rig.ask({ ...settings, ...fault.settings });

      const { attempts } = live.exchange;
      expect(live.failure?.message ?? '').toContain(fault.says ?? '');
      expect(live.failure?.code ?? live.answer).toEqual(
        fault.code === null ? ANSWER : `SUPERAGENT_${fault.code}`,
      );
      expect(attempts).toHaveLength(fault.attempts ?? 1);
      expect(attempts.at(-1)!.gaps.map(({ kind }) => kind)).toEqual(fault.gaps ?? []);
      if (fault.code === null) {
        expect(attempts.at(-1)!.completion_evidence.filter(({ met }) => !met)).toEqual([]);
        expect(live.records.at(-1)!.record_type).toBe('FINAL_ANSWER');
      } else {
        expect(live.failure!.attempt).toBe(attempts.length);
        expect(live.exchange.outcome).toBe('failed');
        const wasParsed = live.records.some((record) => record.record_type === 'FINAL_ANSWER');
        expect(wasParsed).toBe(fault.code === 'ANSWER_INVALID');
      }

      // With no provider set, and with none of the settings that the recording was made under.
      const recording = { executionId: live.execution.id, replayId: live.execution.subjectId };
      const again = await rig.ask({}, { recording });
      expect(again.answer).toEqual(live.answer);
      expect(again.failure?.message).toBe(live.failure?.message);
      expect(again.records.map(comparableRecord)).toEqual(live.records.map(comparableRecord));
      expect(again.exchange.attempts.map(comparableAttempt)).toEqual(attempts.map(comparableAttempt));
      expect(again.exchange.replayed_from).toEqual({
        replay_id: recording.replayId,
        execution_id: live.execution.id,
      });
    },
  );
});

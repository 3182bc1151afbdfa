import { reactive, watch } from 'vue';
import { readJournal } from '../api/replays';
import type { Exchange, RecordPlace, RecordType, StageName } from '../api/types';
import { useResource } from '../api/use-resource';
import { useRun } from '../run/run-context';

export const JOURNAL_PAGE_SIZE = 100;
const RECORDS_BEFORE = 50;

interface View {
  search: string;
  attempt: number | undefined;
  record_type: RecordType | undefined;
  offset: number;
  /** The offset of a record that the page must hold. */
  target: number | undefined;
}

/** Sequences have no gaps, so the attempts' counts say where a record is. */
function offsetOf({ attempts, record_count }: Exchange, place: RecordPlace): number {
  const earlier = attempts.filter(({ attempt }) => attempt < place.attempt);
  const offset = earlier.reduce((sum, attempt) => sum + attempt.record_count, place.delivery_sequence - 1);
  return Math.max(0, Math.min(offset, record_count - 1));
}

/** One page of a stage's journal. It follows the filters, and the record that the run's view points at. */
export function useJournal(stage: StageName, exchange: () => Exchange) {
  const { replay, record, recordRequests } = useRun();
  const view = reactive({}) as View;

  function showAround(place?: RecordPlace): void {
    const target = place && offsetOf(exchange(), place);
    const offset = target === undefined || target < JOURNAL_PAGE_SIZE ? 0 : target - RECORDS_BEFORE;
    Object.assign(view, { search: '', attempt: undefined, record_type: undefined, offset, target });
  }
  showAround(record.value);
  watch(recordRequests, () => record.value && showAround(record.value));

  const page = useResource(
    () => ({ ...view, records: exchange().record_count }),
    async ({ search, attempt, record_type, offset, target }, signal) => {
      const query = { search, attempt, record_type, offset, limit: JOURNAL_PAGE_SIZE };
      const read = await readJournal(replay.value.replay_id, stage, query, signal);
      // A page of very large records comes short.
      if (target === undefined || target < offset + read.data.length || !read.meta.has_more) return read;
      return readJournal(replay.value.replay_id, stage, { ...query, offset: target }, signal);
    },
    { keepData: true },
  );

  const change = (next: Partial<View>): void =>
    void Object.assign(view, { offset: 0, target: undefined }, next);
  return { view, change, page };
}

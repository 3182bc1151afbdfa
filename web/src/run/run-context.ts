import { computed, type ComputedRef, inject, type InjectionKey, provide, ref, type Ref } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import { readEntry } from '../api/replays';
import type { Entry, RecordPlace, Replay, StageName } from '../api/types';
import { STAGE_NAMES } from './stages';

/** What every part of a run's view shares. */
export interface RunContext {
  replay: ComputedRef<Replay>;
  /** Undefined while the run goes on and the user has chosen none, so that watching loads no stage. */
  stage: ComputedRef<StageName | undefined>;
  record: ComputedRef<RecordPlace | undefined>;
  /** Rises each time that the user asks for a record, also for the same one again. */
  recordRequests: Ref<number>;
  show(stage: StageName, record?: RecordPlace): Promise<void>;
  /** Each read is audited, so an entry that has ended is fetched once. */
  entryOf(stage: StageName): Promise<Entry>;
}

const RUN: InjectionKey<RunContext> = Symbol('Run');

export function diagnosedRecord({ diagnosis }: Replay): RecordPlace | undefined {
  const { attempt, delivery_sequence } = diagnosis ?? {};
  return attempt && delivery_sequence ? { attempt, delivery_sequence } : undefined;
}

/** Where a finished run's story is. */
function stageOfInterest({ complete, status, diagnosis }: Replay): StageName | undefined {
  if (!complete) return undefined;
  return diagnosis?.stage ?? (status === 'no_action' ? 'booking_agent' : 'human_confirmation');
}

export function placeQuery(stage: StageName, record?: RecordPlace): Record<string, string | undefined> {
  return { stage, record: record && `${record.attempt}.${record.delivery_sequence}` };
}

export function provideRun(current: () => Replay): RunContext {
  const route = useRoute();
  const router = useRouter();
  const replay = computed(current);
  const recordRequests = ref(route.query.record ? 1 : 0);
  const entries = new Map<StageName, Promise<Entry>>();

  const stage = computed(
    () => STAGE_NAMES.find((name) => name === route.query.stage) ?? stageOfInterest(replay.value),
  );
  const record = computed(() => {
    const [, attempt, sequence] = /^(\d{1,9})\.(\d{1,9})$/.exec(String(route.query.record)) ?? [];
    if (attempt) return { attempt: Number(attempt), delivery_sequence: Number(sequence) };
    return stage.value === replay.value.diagnosis?.stage ? diagnosedRecord(replay.value) : undefined;
  });

  async function show(name: StageName, place?: RecordPlace): Promise<void> {
    await router.replace({ query: placeQuery(name, place) });
    recordRequests.value = place ? recordRequests.value + 1 : 0;
  }

  function entryOf(name: StageName): Promise<Entry> {
    const entry = entries.get(name) ?? readEntry(replay.value.replay_id, name);
    const { status } = replay.value.stages.find((state) => state.stage === name) ?? {};
    if (status !== 'running' && status !== 'pending') entries.set(name, entry);
    entry.catch(() => entries.delete(name));
    return entry;
  }

  const context = { replay, stage, record, recordRequests, show, entryOf };
  provide(RUN, context);
  return context;
}

export function useRun(): RunContext {
  return inject(RUN) as RunContext;
}

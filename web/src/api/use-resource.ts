import { onScopeDispose, shallowReactive, watch } from 'vue';
import { asFailure, type Failure } from './failure';

export interface Resource<Data> {
  data: Data | undefined;
  failure: Failure | undefined;
  loading: boolean;
  reload(): Promise<void>;
}

interface Options<Data> {
  /** Milliseconds until the next read, or undefined for none. With it, a passing failure is retried too. */
  pollAfter?: (data: Data) => number | undefined;
  /** Shows the old data until the data for a new key has come. */
  keepData?: boolean;
}

const RETRY_MS = 2000;

/** Data for a key, read again when the key changes. It is not deeply reactive, since it can be huge. */
export function useResource<Key, Data>(
  key: () => Key,
  load: (key: Key, signal: AbortSignal) => Promise<Data>,
  { pollAfter, keepData }: Options<Data> = {},
): Resource<Data> {
  const resource: Resource<Data> = shallowReactive({
    data: undefined,
    failure: undefined,
    loading: false,
    reload,
  });
  let current: AbortController | undefined;
  let timer: number | undefined;

  function stop(): void {
    current?.abort();
    clearTimeout(timer);
  }

  async function reload(): Promise<void> {
    stop();
    const { signal } = (current = new AbortController());
    let pause: number | undefined;
    resource.loading = true;
    try {
      const data = await load(key(), signal);
      if (signal.aborted) return;
      Object.assign(resource, { data, failure: undefined });
      pause = pollAfter?.(data);
    } catch (error) {
      if (signal.aborted) return;
      resource.failure = asFailure(error);
      if (pollAfter && resource.failure.isPassing) pause = RETRY_MS;
      else resource.data = undefined;
    }
    resource.loading = false;
    if (pause !== undefined) timer = setTimeout(reload, pause);
  }

  watch(
    () => JSON.stringify(key()),
    () => {
      if (!keepData) resource.data = undefined;
      resource.failure = undefined;
      void reload();
    },
    { immediate: true },
  );
  onScopeDispose(stop);
  return resource;
}

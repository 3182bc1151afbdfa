import { ref, type Ref, shallowRef } from 'vue';
import { asFailure } from '../api/failure';
import { explain } from '../i18n';
import type { Tone } from './statuses';

export interface Feedback {
  tone: Tone;
  title: string;
  advice?: string;
  detail?: string;
  action?: { label: string; run(): void };
}

const GOOD_NEWS_MS = 6000;

export const feedback = shallowRef<Feedback>();
let timer: number | undefined;

/** Good news goes by itself. Anything else stays until it is dismissed or replaced. */
export function tell(news?: Feedback): void {
  clearTimeout(timer);
  feedback.value = news;
  if (news?.tone === 'good') timer = setTimeout(() => tell(), GOOD_NEWS_MS);
}

export function tellFailure(error: unknown): void {
  tell({ tone: 'bad', ...explain(asFailure(error)) });
}

/** Runs one piece of work at a time, so that a double click does nothing twice, and tells of a failure. */
export function useAction(onFailure = tellFailure): {
  busy: Ref<boolean>;
  act(work: () => Promise<unknown>): Promise<void>;
} {
  const busy = ref(false);
  async function act(work: () => Promise<unknown>): Promise<void> {
    if (busy.value) return;
    busy.value = true;
    await work().catch(onFailure);
    busy.value = false;
  }
  return { busy, act };
}

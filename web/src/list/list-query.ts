import { computed, type WritableComputedRef } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import type { ReplayQuery, RunStatus } from '../api/types';
import { STAGE_NAMES } from '../run/stages';

export const RUN_STATUSES: RunStatus[] = [
  'failed',
  'needs_review',
  'awaiting_confirmation',
  'no_action',
  'cancelled',
  'running',
  'queued',
];
export const PERIODS = ['hour', 'day', 'week'] as const;
export const LIST_PAGE_SIZE = 50;

const PERIOD_HOURS = { hour: 1, day: 24, week: 7 * 24 };

export type ListFilters = Record<'search' | 'status' | 'stage' | 'period' | 'offset', string>;

/** One filter, kept in the address so that Back and a shared link bring it along. A change starts at page one. */
export function useListFilter(name: keyof ListFilters): WritableComputedRef<string> {
  const route = useRoute();
  const router = useRouter();
  return computed({
    get: () => String(route.query[name] ?? ''),
    set: (value) =>
      router.replace({ query: { ...route.query, offset: undefined, [name]: value || undefined } }),
  });
}

/** An address can hold anything: what is not understood filters nothing. */
export function replayQueryOf(filters: ListFilters): ReplayQuery {
  const status = RUN_STATUSES.find((known) => known === filters.status);
  const period = PERIODS.find((known) => known === filters.period);
  return {
    search: filters.search.trim() || undefined,
    status: status && [status],
    failing_stage: STAGE_NAMES.find((known) => known === filters.stage),
    since: period && new Date(Date.now() - PERIOD_HOURS[period] * 3_600_000).toISOString(),
    offset: /^\d{1,9}$/.test(filters.offset) ? Number(filters.offset) : 0,
    limit: LIST_PAGE_SIZE,
  };
}

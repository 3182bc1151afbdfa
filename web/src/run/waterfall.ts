import type { StageState } from '../api/types';

export interface Bar {
  state: StageState;
  /** So far, for the stage that is running. */
  durationMs: number | null;
  /** In percent of the whole run. */
  left: number;
  width: number;
}

/** The stages on one time axis. A reused stage took no time in this run, and so has no bar. */
export function barsOf(stages: StageState[], now: number): Bar[] {
  const timed = stages.map((state) => {
    const start = state.started_at && !state.reused ? Date.parse(state.started_at) : NaN;
    const elapsed = state.status === 'running' ? Math.max(0, now - start) : state.duration_ms;
    return { state, start, durationMs: Number.isNaN(start) ? null : elapsed };
  });
  const drawn = timed.filter(({ durationMs }) => durationMs !== null);
  const origin = Math.min(...drawn.map(({ start }) => start));
  const whole = Math.max(1, ...drawn.map(({ start, durationMs }) => start + (durationMs ?? 0) - origin));
  return timed.map(({ state, start, durationMs }) => ({
    state,
    durationMs,
    left: (100 * (start - origin)) / whole,
    width: (100 * (durationMs ?? 0)) / whole,
  }));
}

import type { Attempt, RunStatus, StageStatus } from '../api/types';
import type { IconName } from './SvgIcon.vue';

export type Status = RunStatus | StageStatus | Attempt['outcome'];
export type Tone = 'good' | 'bad' | 'warn' | 'info' | 'plain';

/** Each status has an icon, so that colour never stands alone. */
export const LOOKS: Record<Status, { tone: Tone; icon: IconName }> = {
  queued: { tone: 'plain', icon: 'circle' },
  pending: { tone: 'plain', icon: 'circle' },
  running: { tone: 'info', icon: 'spinner' },
  succeeded: { tone: 'good', icon: 'check' },
  awaiting_confirmation: { tone: 'good', icon: 'person' },
  waiting: { tone: 'info', icon: 'person' },
  needs_review: { tone: 'warn', icon: 'alert' },
  interrupted: { tone: 'warn', icon: 'alert' },
  no_action: { tone: 'plain', icon: 'dash' },
  skipped: { tone: 'plain', icon: 'dash' },
  failed: { tone: 'bad', icon: 'cross' },
  cancelled: { tone: 'plain', icon: 'stop' },
  reserved: { tone: 'plain', icon: 'lock' },
};

import type { ReplaySummary, StageName } from '../api/types';
import { t } from '../i18n';
import { en } from '../i18n/en';

/** In their order. */
export const STAGE_NAMES = Object.keys(en.stages) as StageName[];

export function titleOf({ subject, filename }: ReplaySummary): string {
  return subject?.trim() || filename || t.value.list.noSubject;
}

import { api, dataOf } from './client';
import { Failure } from './failure';
import type { Issue } from './types';

export type Conflict = Pick<Issue, 'code' | 'message'>;

interface Confirmation {
  reason?: string;
  accept_issues: boolean;
  accept_conflicts: boolean;
}

export const readCard = (id: string, signal: AbortSignal) =>
  dataOf(api.GET('/api/task-cards/{id}', { params: { path: { id } }, signal }));

export const confirmCard = (id: string, body: Confirmation) =>
  dataOf(api.POST('/api/task-cards/{id}/confirm', { params: { path: { id } }, body }));

/** What a refusal to confirm says that the card conflicts with. Empty for any other error. */
export const conflictsIn = (error: unknown): Conflict[] =>
  error instanceof Failure && error.code === 'card_conflicts' && Array.isArray(error.details)
    ? (error.details as Conflict[])
    : [];

export const rejectCard = (id: string, body: { reason?: string }) =>
  dataOf(api.POST('/api/task-cards/{id}/reject', { params: { path: { id } }, body }));

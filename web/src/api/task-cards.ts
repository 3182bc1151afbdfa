import { api, dataOf } from './client';

export const readCard = (id: string, signal: AbortSignal) =>
  dataOf(api.GET('/api/task-cards/{id}', { params: { path: { id } }, signal }));

export const confirmCard = (id: string, body: { reason?: string; accept_issues: boolean }) =>
  dataOf(api.POST('/api/task-cards/{id}/confirm', { params: { path: { id } }, body }));

export const rejectCard = (id: string, body: { reason?: string }) =>
  dataOf(api.POST('/api/task-cards/{id}/reject', { params: { path: { id } }, body }));

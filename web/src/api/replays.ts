import { api, bodyOf, dataOf, REPLAYS } from './client';
import type { JournalQuery, ReplayQuery, RerunRequest, StageName } from './types';

const one = (id: string) => ({ params: { path: { id } } });

export const listReplays = (query: ReplayQuery, signal: AbortSignal) =>
  bodyOf(api.GET(REPLAYS, { params: { query }, signal }));

export const readReplay = (id: string, hotelId: string, signal: AbortSignal) =>
  dataOf(api.GET(`${REPLAYS}/{id}`, { params: { path: { id }, header: { 'X-Hotel-Id': hotelId } }, signal }));

export const readEntry = (id: string, stage: StageName) =>
  dataOf(
    api.GET(`${REPLAYS}/{id}/stages/{stage}`, { params: { path: { id, stage }, query: { journal: false } } }),
  );

export const readJournal = (id: string, stage: StageName, query: JournalQuery, signal: AbortSignal) =>
  bodyOf(
    api.GET(`${REPLAYS}/{id}/stages/{stage}/journal`, { params: { path: { id, stage }, query }, signal }),
  );

/** Copy and export both come here. The bytes are never parsed, since the signature covers them as they are. */
export const fetchLifecycleLog = (id: string) =>
  bodyOf(api.GET(`${REPLAYS}/{id}/lifecycle-log`, { ...one(id), parseAs: 'blob' }));

export const fetchSource = (id: string) =>
  bodyOf(api.GET(`${REPLAYS}/{id}/source`, { ...one(id), parseAs: 'blob' }));

export const cancelReplay = (id: string) => dataOf(api.POST(`${REPLAYS}/{id}/cancel`, one(id)));

export const deleteReplay = (id: string) => dataOf(api.DELETE(`${REPLAYS}/{id}`, one(id)));

export const rerunReplay = (id: string, body: RerunRequest) =>
  dataOf(api.POST(`${REPLAYS}/{id}/reruns`, { ...one(id), body }));

export const compareReplays = (id: string, otherId: string, hotelId: string, signal: AbortSignal) =>
  dataOf(
    api.GET(`${REPLAYS}/{id}/compare/{otherId}`, {
      params: { path: { id, otherId }, header: { 'X-Hotel-Id': hotelId } },
      signal,
    }),
  );

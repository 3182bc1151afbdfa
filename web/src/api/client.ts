import createClient from 'openapi-fetch';
import { apiKey, hotelId, signOut } from '../session/session';
import { type Failure, offline, refusalOf } from './failure';
import type { paths } from './schema';

export const REPLAYS = '/api/system/debug/agentbus-eml-replays';

export function sessionHeaders(): Record<string, string> {
  return {
    authorization: `Bearer ${apiKey.value}`,
    ...(hotelId.value && { 'X-Hotel-Id': hotelId.value }),
  };
}

export const api = createClient<paths>();
api.use({
  onRequest({ request }) {
    for (const [name, value] of Object.entries(sessionHeaders())) {
      if (!request.headers.has(name)) request.headers.set(name, value);
    }
  },
});

/** A key that has stopped working ends the session, wherever that is found out. */
export function refused(status: number, body: unknown): Failure {
  const failure = refusalOf(status, body);
  if (status === 401) signOut(failure);
  return failure;
}

/** The body of a good answer, read to its end. Anything else throws a `Failure`. */
export async function bodyOf<Body>(
  call: Promise<{ data?: Body; error?: unknown; response: Response }>,
): Promise<Body> {
  const { data, error, response } = await call.catch(() => Promise.reject(offline()));
  if (!response.ok || data === undefined) throw refused(response.status, error);
  return data;
}

export async function dataOf<Data>(
  call: Promise<{ data?: { data: Data }; error?: unknown; response: Response }>,
): Promise<Data> {
  return (await bodyOf(call)).data;
}

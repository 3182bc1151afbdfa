import { api, dataOf } from '../api/client';
import { Failure } from '../api/failure';
import { apiKey, caller } from './session';

export async function signIn(key: string): Promise<void> {
  // No header can carry anything else, and fetch would report that as a network failure.
  if (!/^[\x21-\x7e]+$/.test(key)) throw new Failure(401, 'auth_invalid_credentials');
  caller.value = await dataOf(api.GET('/api/me', { headers: { authorization: `Bearer ${key}` } }));
  apiKey.value = key;
}

export async function resumeSession(): Promise<void> {
  if (apiKey.value) await signIn(apiKey.value);
}

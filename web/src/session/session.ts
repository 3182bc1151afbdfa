import { computed, shallowRef } from 'vue';
import type { Failure } from '../api/failure';
import type { Caller, Permission } from '../api/types';
import { stored } from './stored';

/** Kept for this tab only. */
export const apiKey = stored('sessionStorage', 'key');
export const caller = shallowRef<Caller>();
/** Why the last session ended, if the user did not end it. */
export const signOutCause = shallowRef<Failure>();

const lastHotel = stored('localStorage', 'hotel');

export const hotelId = computed({
  get() {
    const hotels = caller.value?.hotels ?? [];
    return (hotels.find(({ id }) => id === lastHotel.value) ?? hotels[0])?.id ?? '';
  },
  set: (id) => (lastHotel.value = id),
});

export function may(permission: Permission): boolean {
  return caller.value?.permissions.includes(permission) ?? false;
}

export function signOut(cause?: Failure): void {
  apiKey.value = '';
  caller.value = undefined;
  signOutCause.value = cause;
}

import { asFailure } from '../api/failure';
import { caller, hotelId } from './session';

/** A link names no hotel, so what the chosen one lacks is looked for in the key's others, and that one is chosen. */
export async function inAnyHotel<Data>(read: (hotelId: string) => Promise<Data>): Promise<Data> {
  const hotels = new Set([hotelId.value, ...(caller.value?.hotels ?? []).map(({ id }) => id)]);
  let notFound: unknown;
  for (const id of hotels) {
    try {
      const data = await read(id);
      hotelId.value = id;
      return data;
    } catch (error) {
      if (asFailure(error).status !== 404) throw error;
      notFound = error;
    }
  }
  throw notFound;
}

import { z } from 'zod';
import { ACTION_TYPES } from './facts.js';

const isoDate = z.string().regex(/^\d{4}-\d{2}-\d{2}$/);

export const roomLine = z.object({
  /** The hotel's code; the mail's own words when no single code fits. */
  room_type: z.string().nullable(),
  count: z.number().int().nullable(),
});

/** For a change to a known Order, the dates and rooms are those of the whole booking after the change. */
const bookingAction = z.object({
  type: z.enum(ACTION_TYPES),
  /** Index of the request that this action answers. */
  request: z.number().int(),
  /** The `key` of the Order that a change, cancellation, list or payment is for. */
  order: z.string().nullable(),
  reference: z.string().nullable(),
  arrival_date: isoDate.nullable(),
  departure_date: isoDate.nullable(),
  rooms: z.array(roomLine),
  reason: z.string(),
});

export const bookingAnswer = z.object({ actions: z.array(bookingAction).min(1) });

export type RoomLine = z.infer<typeof roomLine>;
export type BookingAction = z.infer<typeof bookingAction>;
export type BookingAnswer = z.infer<typeof bookingAnswer>;

import { z } from 'zod';
import { roomLine } from '../questions/actions.js';
import type { SeenOrder } from './booking-context.js';

const text = z.string().nullable();
const day = z.iso.date().nullable();
const count = z.int().nullable();

/** The Orders that a run saw, as its exported log holds them. They come from outside, so each field is checked. */
export const exportedOrders: z.ZodType<SeenOrder[]> = z.array(
  z.object({
    key: z.string(),
    order_id: z.guid(),
    revision_id: z.guid(),
    revision: z.int32(),
    session_id: z.guid(),
    sender: text,
    written_at: z.iso.datetime().nullable(),
    own: z.boolean(),
    in_thread: z.boolean(),
    under_review: z.boolean(),
    state: z.enum(['booked', 'cancelled']),
    reference: text,
    arrival_date: day,
    departure_date: day,
    rooms: z.array(roomLine),
    guest_names: z.array(z.string()),
    adults: count,
    children: count,
    child_ages: z.array(z.number()),
    extra_beds: count,
    meal_plan: text,
    payer: text,
    guarantee: text,
  }),
);

import type { Booking, OrderTask } from '../api/types';
import { t } from '../i18n';

export interface BookingLine {
  label: string;
  value: string;
  /** What the Order said before, where the task changes it. */
  was?: string;
  /** A list of names takes a whole row. */
  wide?: boolean;
}

const DAY_MS = 86_400_000;
const ALWAYS_SHOWN = ['arrival_date', 'departure_date', 'rooms'];

function valuesOf(booking: Booking) {
  const { arrival_date, departure_date, rooms, children, child_ages } = booking;
  const nights = (Date.parse(departure_date ?? '') - Date.parse(arrival_date ?? '')) / DAY_MS;
  return {
    reference: booking.reference,
    arrival_date,
    departure_date,
    nights: Number.isNaN(nights) ? null : nights,
    rooms: rooms.map(({ count, room_type }) => `${count ?? '?'} × ${room_type ?? '?'}`).join(', '),
    adults: booking.adults,
    children,
    child_age: child_ages.join(', '),
    extra_beds: booking.extra_beds,
    meal_plan: booking.meal_plan,
    payer: booking.payer,
    guarantee: booking.guarantee,
    guest_name: booking.guest_names.join(', '),
  };
}

/** What a person reads on a task. What the mail does not give is left out, but for dates and rooms. */
export function linesOf({ booking, previous, price, payment }: OrderTask): BookingLine[] {
  const { fields } = t.value;
  const [after, before] = [valuesOf(booking), valuesOf(previous ?? booking)];
  const lines = (Object.keys(after) as (keyof typeof after)[]).flatMap((field): BookingLine[] => {
    const [value, was] = [String(after[field] ?? '') || '—', String(before[field] ?? '') || '—'];
    if (value === '—' && was === '—' && !ALWAYS_SHOWN.includes(field)) return [];
    return [
      { label: fields[field], value, was: was === value ? undefined : was, wide: field === 'guest_name' },
    ];
  });
  if (price) lines.push({ label: fields.total, value: `${price.currency} ${price.total}` });
  if (payment)
    lines.push({ label: fields.amount_paid, value: `${payment.currency ?? ''} ${payment.amount ?? '—'}` });
  return lines.sort((a, b) => Number(a.wide ?? false) - Number(b.wide ?? false));
}

import type { BookingAction, RoomLine } from '../../booking/questions/actions.js';
import type { DiagnosisDto } from '../../replay/replay.dto.js';

export type Place = Partial<Pick<DiagnosisDto, 'stage' | 'attempt' | 'delivery_sequence'>>;

export type DecidedAction = Pick<
  BookingAction,
  'type' | 'reference' | 'arrival_date' | 'departure_date' | 'rooms'
>;

/** The values that a hotel acts on, without the agent's wording. */
export function decidedActions(actions: BookingAction[]): DecidedAction[] {
  return actions.map(({ type, reference, arrival_date, departure_date, rooms }) => ({
    type,
    reference,
    arrival_date,
    departure_date,
    rooms,
  }));
}

/** The same text for the same rooms, in whatever order and however many lines they are listed. */
export function describeRooms(rooms: RoomLine[]): string {
  const counts = new Map<string, number>();
  for (const { room_type, count } of rooms) {
    const type = room_type ?? '?';
    counts.set(type, (counts.get(type) ?? 0) + (count ?? NaN));
  }
  return [...counts.keys()]
    .sort()
    .map((type) => `${Number.isNaN(counts.get(type)) ? '?' : counts.get(type)} ${type}`)
    .join(' + ');
}

export function describeActions(actions: Partial<DecidedAction>[]): string {
  return actions.map(describeAction).join('; ') || 'nothing';
}

function describeAction({
  type,
  reference,
  arrival_date,
  departure_date,
  rooms,
}: Partial<DecidedAction>): string {
  const stay = (arrival_date ?? departure_date) && `${arrival_date ?? '?'}..${departure_date ?? '?'}`;
  return [type, reference, stay, describeRooms(rooms ?? [])].filter(Boolean).join(' ');
}

export function describeDiagnosis({ code, message, ...place }: DiagnosisDto): string {
  return `${code} at ${describePlace(place)}: ${message}`;
}

export function describePlace({ stage, attempt, delivery_sequence }: Place): string {
  return [
    stage,
    attempt && `attempt ${attempt}`,
    delivery_sequence && `delivery_sequence ${delivery_sequence}`,
  ]
    .filter(Boolean)
    .join(', ');
}

// A reservations desk for each test: a hotel of its own, and the mail that it gets.
import { PERMISSIONS } from '../../../src/auth/caller.js';
import { DEMO_HOTEL } from '../../../src/hotel-scope/demo-hotel.js';
import { eventually } from '../../support/eventually.js';
import { entryOf, finalLog, REPLAYS, upload } from '../../support/replays.js';
import type { TestService } from '../../support/test-service.js';

interface Envelope {
  id: string;
  from?: string;
  subject?: string;
  /** Of January 2027. */
  day?: number;
  /** The ids of earlier mails, oldest first. */
  after?: string[];
}

export function mail(
  { id, from = 'desk@travel.example', subject = 'Reservation', day = 11, after = [] }: Envelope,
  ...body: string[]
) {
  const cited = after.map((earlier) => `<${earlier}@mail.example>`);
  return [
    `From: ${from}`,
    `Date: ${day} Jan 2027 09:00:00 +0700`,
    `Subject: ${subject}`,
    `Message-ID: <${id}@mail.example>`,
    ...(cited.length > 0 ? [`In-Reply-To: ${cited.at(-1)}`, `References: ${cited.join(' ')}`] : []),
    'Content-Type: text/plain; charset=utf-8',
    '',
    ...body,
  ].join('\r\n');
}

type Form = Partial<Record<'reference' | 'guest' | 'arrival' | 'departure' | 'rooms' | 'more', string>>;

/** An empty field is left out. */
export function bookingForm(envelope: Envelope, form: Form = {}) {
  const {
    reference = 'TR-1001',
    guest,
    arrival = '12 March 2027',
    departure = '15 March 2027',
    rooms = '2 twin rooms',
  } = form;
  const fields = {
    'Booking reference': reference,
    'Guest name': guest,
    'Check-in': arrival,
    'Check-out': departure,
    Rooms: rooms,
  };
  const lines = Object.entries(fields).flatMap(([label, value]) => (value ? [`${label}: ${value}`] : []));
  return mail(envelope, 'Please book:', ...lines, form.more ?? '');
}

export const BOOKING = bookingForm({ id: 'booking' });
export const AMENDMENT = mail(
  { id: 'amendment', day: 12 },
  'Please amend booking TR-1001.',
  'New check-out: 17 March 2027',
);
export const CANCELLATION = mail({ id: 'cancellation', day: 14 }, 'Please cancel booking TR-1001.');

export function turnOf(log: any) {
  const output = entryOf(log, 'task_creation').output;
  const issues = log.entries.flatMap((entry: any) => entry.issues);
  return {
    ...output,
    log,
    id: log.replay_id as string,
    status: log.status as string,
    task: output?.card?.tasks[0],
    blocking: issues
      .filter((issue: any) => issue.severity === 'blocking')
      .map((issue: any) => issue.code) as string[],
  };
}

export type Turn = ReturnType<typeof turnOf>;
export type Desk = Awaited<ReturnType<typeof openDesk>>;

export async function openDesk(service: TestService, tables: object = {}) {
  const hotelId = await service.admin.newHotel({ ...DEMO_HOTEL, ...tables });
  const key = await service.admin.post('/api/admin/api-keys', {
    account: 'desk',
    permissions: PERMISSIONS,
    hotel_ids: [hotelId],
  });
  const client = service.anonymous.withHeaders({ 'x-api-key': key.body.data.key });
  const data = async (path: string) => (await client.get(path)).body.data;
  const ended = async (id: string) => turnOf(await finalLog(client, id));
  return {
    hotelId,
    client,
    data,
    ended,
    replay: async (eml: string) => ended(await upload(client, eml)),
    decide: (turn: Turn, decision: 'confirm' | 'reject', body?: object) =>
      client.post(`/api/task-cards/${turn.task_card_id}/${decision}`, body),
    cardStatus: async (turn: Turn) => (await data(`/api/task-cards/${turn.task_card_id}`)).status,
    orderOf: (turn: Turn) => data(`/api/orders/${turn.task.order_id}`),
    firstDifference: async (one: Turn, other: Turn) =>
      (await data(`${REPLAYS}/${one.id}/compare/${other.id}`)).first_difference,
    /** The service needs a short PURGE_INTERVAL_SECONDS. */
    async purge(...turns: Turn[]) {
      for (const { id } of turns) await client.delete(`${REPLAYS}/${id}`);
      for (const { id } of turns)
        await eventually(async () => (await client.get(`${REPLAYS}/${id}`)).status === 404);
    },
  };
}

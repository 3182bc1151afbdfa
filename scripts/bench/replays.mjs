import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { KEY, REPLAYS } from './harness.mjs';

let uploads = 0;

/** Each mail has its own reference and names no guest, so none is another's duplicate. */
export async function uploadBooking(server) {
  const reference = `BN-${100_000 + uploads++}`;
  const body = [
    'From: Agent <agent@travel.example>',
    'Date: Mon, 11 Jan 2027 09:00:00 +0700',
    `Subject: New booking ${reference}`,
    `Message-ID: <${reference}@travel.example>`,
    '',
    'Dear Reservations,',
    '',
    'Please book the following and send us your confirmation number.',
    `Booking reference: ${reference}`,
    'Check-in: 12 March 2027',
    'Check-out: 15 March 2027',
    'Rooms: 2 twin rooms',
    'Guests: 4 adults',
  ].join('\r\n');
  // Not `fetch`, which is slower, and shares the cores with the server.
  const headers = { 'x-api-key': KEY, 'content-type': 'message/rfc822' };
  const [response] = await once(
    request(server.url + REPLAYS, { method: 'POST', headers }).end(body),
    'response',
  );
  const answer = await json(response);
  if (response.statusCode !== 202) throw new Error(`An upload was refused: ${JSON.stringify(answer)}`);
  return answer.data;
}

/** As superuser, so it sees every row. */
export async function withSql(database, work) {
  const client = new pg.Client(database.superuserUrl);
  await client.connect();
  return work(client).finally(() => client.end());
}

/** Throws unless every run reached the human boundary with a card to confirm. */
export function untilRunsEnd(database) {
  return withSql(database, async (sql) => {
    const deadline = Date.now() + 600_000;
    for (;;) {
      const { rows } = await sql.query(
        `SELECT status, diagnosis FROM processing_runs WHERE status <> 'awaiting_confirmation' LIMIT 1`,
      );
      if (rows.length === 0) return;
      if (!['queued', 'running'].includes(rows[0].status) || Date.now() > deadline) {
        throw new Error(`A run did not reach the boundary: ${JSON.stringify(rows[0])}`);
      }
      await sleep(25);
    }
  });
}

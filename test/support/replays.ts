import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { projectPath } from '../../src/platform/project-files.js';
import type { ApiClient } from './api-client.js';
import { eventually } from './eventually.js';

export const REPLAYS = '/api/system/debug/agentbus-eml-replays';

export const sampleMail = (name: string) => readFileSync(projectPath('samples', name));

/** A clear booking with its own reference and Message-ID and no guest, so that no two are duplicates. */
export function bookingMail({ subject = 'New booking', more = '' } = {}) {
  const reference = `TB-${randomUUID().replace(/\D/g, '').padEnd(9, '0').slice(0, 9)}`;
  const lines = [
    'From: Agent <agent@travel.example>',
    'Date: Mon, 11 Jan 2027 09:00:00 +0700',
    `Subject: ${subject}`,
    `Message-ID: <${reference}@travel.example>`,
    'Content-Type: text/plain; charset=utf-8',
    '',
    'Please book:',
    `Booking reference: ${reference}`,
    'Check-in: 12 March 2027',
    'Check-out: 15 March 2027',
    'Rooms: 2 twin rooms',
    more,
  ];
  return Buffer.from(lines.join('\r\n'));
}

export const postMail = (client: ApiClient, mail: Buffer | string) =>
  client.post(REPLAYS, mail, { 'content-type': 'message/rfc822' });

/** Returns the replay's id. */
export async function upload(client: ApiClient, mail: Buffer | string = bookingMail()): Promise<string> {
  const answer = await postMail(client, mail);
  expect([answer.status, answer.body.error]).toEqual([202, undefined]);
  return answer.body.data.replay_id;
}

/** The replay's status, once its run has ended. */
export function finished(client: ApiClient, id: string) {
  return eventually(async () => {
    const { data } = (await client.get(`${REPLAYS}/${id}`)).body;
    return data?.complete && data;
  }, 100_000);
}

export const getLog = (client: ApiClient, id: string) => client.get(`${REPLAYS}/${id}/lifecycle-log`);

/** The parsed log, once the run has ended. */
export async function finalLog(client: ApiClient, id: string) {
  await finished(client, id);
  const answer = await getLog(client, id);
  expect([answer.status, answer.body.error]).toEqual([200, undefined]);
  return answer.body;
}

export const replayMail = async (client: ApiClient, mail?: Buffer | string) =>
  finalLog(client, await upload(client, mail));

export async function rerun(client: ApiClient, id: string, body: object = {}) {
  const answer = await client.post(`${REPLAYS}/${id}/reruns`, body);
  expect([answer.status, answer.body.error]).toEqual([202, undefined]);
  return finalLog(client, answer.body.data.replay_id);
}

export const entryOf = (log: any, stage: string) => log.entries.find((entry: any) => entry.stage === stage);

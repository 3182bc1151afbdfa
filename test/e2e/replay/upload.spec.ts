import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { refusal } from '../../support/api-client.js';
import {
  bookingMail,
  entryOf,
  finalLog,
  finished,
  postMail,
  replayMail,
  REPLAYS,
  upload,
} from '../../support/replays.js';
import { ADMIN_KEY, useTestService } from '../../support/test-service.js';

const service = useTestService();
const LIMIT = 50 * 1024 * 1024;

function form(...fields: [string, Buffer | string, string?][]) {
  const data = new FormData();
  for (const [name, content, filename] of fields)
    data.append(name, new Blob([content]), filename ?? 'mail.eml');
  return data;
}

async function stored() {
  const [{ rows }] = await service.db.sql(
    'SELECT (SELECT count(*) FROM source_messages) + (SELECT count(*) FROM replays) AS rows',
  );
  const files = readdirSync(service.dataDir, { recursive: true, withFileTypes: true });
  return [
    Number(rows),
    files.filter((file) => file.isFile() && file.parentPath.startsWith(join(service.dataDir, 'mail'))).length,
  ];
}

describe('bad input', () => {
  const send = (body: unknown, type?: string) =>
    service.admin.post(REPLAYS, body, type ? { 'content-type': type } : {});
  const overLimit = () => Buffer.concat([bookingMail(), Buffer.alloc(LIMIT, 'x')]);
  const cutForm =
    '--b\r\nContent-Disposition: form-data; name="file"; filename="a.eml"\r\n\r\nFrom: a@example.com\r\n';

  it.each([
    ['an empty body', () => postMail(service.admin, ''), 400, 'empty_file'],
    ['an empty file', () => send(form(['file', ''])), 400, 'empty_file'],
    ['a PDF', () => send(form(['file', '%PDF-1.7\n1 0 obj\n'])), 422, 'not_a_mail'],
    ['plain prose', () => postMail(service.admin, 'Please book a room.'), 422, 'not_a_mail'],
    ['a raw mail over 50 MB', () => postMail(service.admin, overLimit()), 413, 'payload_too_large'],
    ['a form with a mail over 50 MB', () => send(form(['file', overLimit()])), 413, 'payload_too_large'],
    ['another field', () => send(form(['mail', bookingMail()])), 400, 'validation_error'],
    ['a further field', () => send(form(['file', bookingMail()], ['note', 'x'])), 400, 'validation_error'],
    [
      'two files',
      () => send(form(['file', bookingMail()], ['file', bookingMail()])),
      400,
      'validation_error',
    ],
    ['an empty form', () => send(form()), 400, 'validation_error'],
    [
      'a form that is cut short',
      () => send(cutForm, 'multipart/form-data; boundary=b'),
      400,
      'validation_error',
    ],
    ['a form with no boundary', () => send(cutForm, 'multipart/form-data'), 400, 'validation_error'],
    ['JSON', () => send({ file: 'x' }), 415, 'unsupported_media_type'],
  ])('%s is refused and stores nothing', async (_name, request, status, code) => {
    const before = await stored();
    expect(refusal(await request())).toEqual([status, code]);
    expect(await stored()).toEqual(before);
  });
});

it('keeps a mail with NUL and broken encoding byte for byte, and processes it', async () => {
  const mail = Buffer.concat([
    bookingMail({ subject: 'Odd\0 one' }),
    Buffer.from([0, 0xff, 0xfe, 0xc3, 13, 10]),
  ]);
  const { data } = (await service.admin.post(REPLAYS, form(['file', mail, '预订 4111 1111 1111 1111.eml'])))
    .body;
  expect(data).toEqual({
    replay_id: expect.any(String),
    processing_run_id: expect.any(String),
    status: 'queued',
  });
  expect(entryOf(await finalLog(service.admin, data.replay_id), 'task_creation').status).toBe('succeeded');
  expect((await finished(service.admin, data.replay_id)).filename).toBe('预订 [card ending 1111].eml');

  const source = await fetch(`${service.url}${REPLAYS}/${data.replay_id}/source`, {
    headers: { 'x-api-key': ADMIN_KEY },
  });
  expect(Buffer.from(await source.arrayBuffer()).equals(mail)).toBe(true);
  expect(source.headers.get('content-disposition')).toMatch(/^attachment/);
});

it('stores one SourceMessage for the same bytes, also when they arrive together', async () => {
  const [rows, files] = await stored();
  const mail = bookingMail();
  await Promise.all(Array.from({ length: 5 }, () => replayMail(service.admin, mail)));
  expect(await stored()).toEqual([rows + 1 + 5, files + 1]);
});

it('lists replays newest first, with filters and paging', async () => {
  const ids: string[] = [];
  for (const subject of ['Listed 100%', 'Listed again', 'Unlike']) {
    ids.push(
      (await finished(service.admin, await upload(service.admin, bookingMail({ subject })))).replay_id,
    );
  }
  const list = async (query: string) => (await service.admin.get(`${REPLAYS}?${query}`)).body;
  const idsOf = async (query: string) => (await list(query)).data.map((replay: any) => replay.replay_id);
  expect(await idsOf('search=LISTED')).toEqual([ids[1], ids[0]]);
  expect(await idsOf('search=%25')).toEqual([ids[0]]);
  expect(await idsOf('search=listed&status=failed,cancelled')).toEqual([]);
  expect(await list('limit=1&offset=1&status=awaiting_confirmation')).toMatchObject({
    data: [
      { replay_id: ids[1], subject: 'Listed again', sender: 'agent@travel.example', failing_stage: null },
    ],
    meta: { has_more: true },
  });
  expect((await list('limit=0')).error.code).toBe('validation_error');
});

import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { randomUUID } from 'node:crypto';
import { projectPath } from '../../../src/platform/project-files.js';
import { useCommandLine } from '../../support/command-line.js';
import { bookingMail, finished, getLog, rerun, upload } from '../../support/replays.js';
import { useTestService } from '../../support/test-service.js';

const service = useTestService();
const cli = useCommandLine(service);

function writeFiles(folder: string, files: Record<string, Buffer | string>) {
  mkdirSync(cli.path(folder), { recursive: true });
  for (const [name, content] of Object.entries(files)) writeFileSync(cli.path(folder, name), content);
}

describe('replay', () => {
  it('takes the samples to their outcomes, and saves the bytes of the log route', async () => {
    const { code, stderr, replays } = await cli.json('replay', projectPath('samples'), '--out', 'logs');
    expect([code, stderr]).toEqual([0, '']);
    expect(replays.map((one: any) => [one.log_file, one.status, one.actions[0].type])).toEqual([
      ['logs/ambiguous-dates.log.json', 'needs_review', 'new_booking'],
      ['logs/chinese-booking.log.json', 'awaiting_confirmation', 'new_booking'],
      ['logs/enquiry.log.json', 'no_action', 'inquiry'],
      ['logs/group-with-rooming-list.log.json', 'awaiting_confirmation', 'new_booking'],
      ['logs/new-booking.log.json', 'awaiting_confirmation', 'new_booking'],
      ['logs/reply-1-amendment.log.json', 'awaiting_confirmation', 'amend_booking'],
      ['logs/reply-2-cancellation.log.json', 'awaiting_confirmation', 'cancel_booking'],
    ]);
    for (const { log_file, replay_id } of replays) {
      expect(readFileSync(cli.path(log_file), 'utf8')).toBe((await getLog(service.admin, replay_id)).text);
    }
  });

  it('runs the other files of a batch, and lets no name steer the terminal', async () => {
    writeFiles('mixed', { 'a.txt': 'shopping list', 'b.eml': '', 'c\x1b[2J\u009b\u202e.eml': bookingMail() });
    const { code, stdout } = await cli.run('replay', 'missing.eml', 'mixed');
    expect(code).toBe(1);
    expect(stdout.trimEnd().split('\n').slice(1)).toEqual([
      expect.stringMatching(/^missing.eml +error .*no such file/),
      expect.stringMatching(/a.txt +error .*not a mail/),
      expect.stringMatching(/b.eml +error .*empty/),
      expect.stringMatching(
        /c\\u001b\[2J\\u009b\\u202e.eml +awaiting_confirmation .*2027-03-12..2027-03-15 2 TWN/,
      ),
    ]);
  });

  it('never overwrites a log or a mail of the same name', async () => {
    writeFiles('same/a', { 'mail.eml': bookingMail() });
    writeFiles('same/b', { 'mail.eml': bookingMail() });
    expect((await cli.run('replay', 'same', '--out', 'kept')).code).toBe(0);
    expect((await cli.run('replay', 'kept/mail.eml', '--out', 'kept')).code).toBe(0);
    expect(readdirSync(cli.path('kept')).sort()).toEqual([
      'mail-2.eml',
      'mail-2.log.json',
      'mail-3.log.json',
      'mail.eml',
      'mail.log.json',
    ]);
  });
});

describe('log', () => {
  it('prints or saves the bytes of the route, and keeps an existing file', async () => {
    const id = await upload(service.admin);
    const printed = await cli.run('log', id, '--wait');
    expect(printed).toEqual({ code: 0, stdout: (await getLog(service.admin, id)).text, stderr: '' });
    expect(await cli.json('log', id, '--out', 'one.json')).toMatchObject({ code: 0, log_file: 'one.json' });
    expect(readFileSync(cli.path('one.json'), 'utf8')).toBe(printed.stdout);

    writeFileSync(cli.path('mine.json'), 'mine');
    const refused = await cli.run('log', id, '--out', 'mine.json');
    expect([refused.code, refused.stderr]).toEqual([2, expect.stringContaining('Choose another name')]);
    expect(readFileSync(cli.path('mine.json'), 'utf8')).toBe('mine');
  });

  it('leaves no file when the download is cut', async () => {
    const server = createServer((_request, response) => {
      response.writeHead(200, { 'content-type': 'application/json', 'content-length': 1000 });
      response.write('{"contract":', () => response.socket?.end());
    }).listen(0, '127.0.0.1');
    await once(server, 'listening');
    mkdirSync(cli.path('cut'));
    const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    const cut = await cli.run('log', randomUUID(), '--out', 'cut', '--url', url);
    await once(server.close(), 'close');
    expect([cut.code, cut.stderr]).toEqual([2, expect.stringContaining('cut short')]);
    expect(readdirSync(cli.path('cut'))).toEqual([]);

    const gone = await cli.run('log', randomUUID(), '--url', url);
    expect([gone.code, gone.stderr]).toEqual([2, expect.stringContaining('agentbus serve')]);
  });
});

it('compare exits with 0 for a repeat, and with 1 and the changed fields for another mail', async () => {
  const [a, b] = [
    await upload(service.admin),
    await upload(service.admin, bookingMail({ subject: 'Other' })),
  ];
  await finished(service.admin, a);
  const again = await rerun(service.admin, a);
  expect(await cli.json('compare', a, again.replay_id)).toMatchObject({ code: 0, identical: true });
  const { code, stdout } = await cli.run('compare', a, b);
  expect(code).toBe(1);
  expect(stdout).toContain('First difference: intake');
  expect(stdout).toContain('output.subject: "New booking" -> "Other"');
});

it('eval counts misses and wrong bookings, and gives the same score twice on one server', async () => {
  writeFiles('set', { 'a.eml': bookingMail(), 'b.eml': bookingMail() });
  const label = (file: string, count: number) => ({
    file,
    status: 'awaiting_confirmation',
    actions: [{ type: 'new_booking', arrival_date: '2027-03-12', rooms: [{ room_type: 'TWN', count }] }],
  });
  writeFiles('set', {
    'labels.json': JSON.stringify({ mails: [label('a.eml', 2), label('b.eml', 3), label('lost.eml', 2)] }),
  });
  const scored = { code: 1, passed: false, mails: 3, fully_right: 1, wrong_bookings: 1 };
  expect(await cli.json('eval', 'set', '--min', '0')).toMatchObject(scored);
  expect(await cli.json('eval', 'set', '--summary')).toMatchObject({ ...scored, results: [] });

  writeFiles('set', { 'labels.json': JSON.stringify({ mails: [label('a.eml', 2)] }) });
  expect(await cli.run('eval', 'set')).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('Passed: 1/1'),
  });
  writeFiles('set', { 'labels.json': JSON.stringify({ mails: [{ ...label('a.eml', 2), action: [] }] }) });
  expect(await cli.run('eval', 'set')).toMatchObject({ code: 2, stderr: expect.stringContaining('mails.0') });
});

it.each([
  [['replay'], 'missing required argument'],
  [['log', '../../admin'], 'whole replay id'],
  [['log', randomUUID()], 'Check the id'],
  [['log', randomUUID(), '--api-key', 'wrong'], 'AGENTBUS_API_KEY'],
  [['log', randomUUID(), '--hotel', randomUUID()], '--hotel'],
  [['log', randomUUID(), '--url', 'localhost:3000'], 'such as http://'],
  [['regress', randomUUID(), '--from-stage', 'lunch'], 'booking_agent'],
  [['regress'], 'Nothing to re-run'],
])('exits with 2 and names the fix (case %#)', async (args, fix) => {
  expect(await cli.run(...args)).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining(fix) });
});

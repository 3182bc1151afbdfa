import { spawnSync } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import { LIMITS, MEGABYTE } from '../../../src/mail/limits.js';
import { ReaderPool } from '../../../src/mail/readers/reader-pool.js';
import { projectPath } from '../../../src/platform/project-files.js';
import { attached, eml, html, multipart, part, plain, withFiles } from '../../support/mail/eml.js';
import { workbook, zip } from '../../support/mail/files.js';
import { readMail } from '../../support/mail/read-mail.js';

const wrapped = (times: number, core: Buffer, wrap: (inner: Buffer) => Buffer) =>
  Array.from({ length: times }).reduce(wrap, core);

it.each([
  ['1,000 MIME parts', eml(multipart('mixed', ...Array(1001).fill(plain('x'))))],
  ['50 MIME levels', eml(wrapped(51, plain('x'), (inner) => multipart('mixed', inner)))],
  ['1 MB', eml(plain('x'), { 'X-Long': 'x'.repeat(2 * MEGABYTE) })],
])('refuses a mail past the limit of %s', async (limit, mail) => {
  await expect(readMail(mail)).rejects.toMatchObject({
    code: 'mail_limit_exceeded',
    message: expect.stringContaining(`limit of ${limit}`),
  });
});

function statingSize(archive: Buffer, size: number) {
  archive.writeUInt32LE(size, archive.indexOf('PK\x01\x02') + 24);
  return archive;
}

it.each([
  [
    '5 levels',
    wrapped(7, eml(plain('x')), (inner) => withFiles(part(['Content-Type: message/rfc822'], inner))),
  ],
  [
    '5 levels',
    withFiles(
      attached(
        'a.zip',
        wrapped(7, Buffer.from('x'), (inner) => zip({ inner })),
      ),
    ),
  ],
  ['100 MB', withFiles(attached('a.xlsx', statingSize(zip({ 'xl/workbook.xml': 'x' }), 2 ** 31)))],
  [
    '2,000 entries',
    withFiles(
      attached('a.zip', zip(Object.fromEntries(Array.from({ length: 2001 }, (_, name) => [name, ''])))),
    ),
  ],
  [
    '200 documents',
    withFiles(...Array.from({ length: 201 }, (_, index) => attached('a.txt', `Guest ${index}`))),
  ],
  ['2,000 elements', eml(html('<div>'.repeat(2001)))],
])('reports what is past the limit of %s as unread', async (limit, mail) => {
  expect((await readMail(mail)).unread).toMatchObject([
    { reason: expect.stringContaining(`limit of ${limit}`), may_matter: true },
  ]);
});

it('does not believe an archive that understates its size', async () => {
  const { unread } = await readMail(
    withFiles(attached('a.zip', statingSize(zip({ 'a.txt': 'Guest '.repeat(9999) }), 12))),
  );
  expect(unread).toMatchObject([{ filename: 'a.zip', may_matter: true }]);
});

it('gives the agents all of a 5,000-row rooming list', async () => {
  const rows = Array.from({ length: 5000 }, (_, index) => [
    index + 1,
    `Guest ${'n'.repeat(150)}`,
    'TWN',
    '2027-03-12',
  ]);
  const { parts, unread } = await readMail(withFiles(attached('list.xlsx', workbook(rows))));
  expect(parts['attachment:1'].split('\n')).toHaveLength(5000);
  expect(unread).toEqual([]);
});

describe('material that is too long', () => {
  const long = `${'word '.repeat(199)}word\n`.repeat(LIMITS.materialCharacters / 1000 + 10);
  const reason = expect.stringContaining('limit of 1,500,000 characters');

  it('stays whole in the body, and its history is the first to go', async () => {
    const text = `Two twins\n-----Original Message-----\n${long}END`;
    const mail = await readMail(eml(multipart('mixed', plain(text), attached('a.txt', 'Ann'))));
    expect(mail.text === text).toBe(true);
    expect(mail.parts['attachment:1']).toBe('Ann');
    expect(Object.values(mail.parts).join('').length).toBeLessThanOrEqual(LIMITS.materialCharacters);
    expect(mail.unread).toEqual([{ filename: 'quoted:1', reason, may_matter: true }]);
  });

  it('is reported when it is a file', async () => {
    const { unread } = await readMail(withFiles(attached('a.txt', long.repeat(3))));
    expect(unread).toContainEqual({ filename: 'a.txt', reason, may_matter: true });
  });
});

describe('the reader pool', () => {
  const { signal } = new AbortController();
  const job = (text: string) => ({
    pieces: [{ type: 'html', text, version: 'both' } as const],
    role: { subject: '', isInThread: false },
  });
  const heavy = job(`<table>${'<tr><td>a<td>b'.repeat(1_500_000)}`);

  it.each([
    [{ seconds: 0.05, memoryBytes: 1024 * MEGABYTE }, 'limit of 0.05 seconds'],
    [{ seconds: 100, memoryBytes: 200 * MEGABYTE }, 'limit of 200 MB of memory'],
  ])('stops a job past %j, and goes on with the next', async (caps, limit) => {
    const pool = new ReaderPool(1, caps);
    await expect(pool.run('readBody', heavy, signal)).rejects.toThrow(limit);
    caps.seconds = 100;
    expect(await pool.run('readBody', job('next'), signal)).toMatchObject({ text: 'next' });
    pool.close();
  });

  it('lets a running and a waiting job be cancelled, and serves the one behind them', async () => {
    const pool = new ReaderPool(1, { seconds: 100, memoryBytes: 1024 * MEGABYTE });
    const cancel = new AbortController();
    const jobs = [
      pool.run('readBody', heavy, cancel.signal),
      pool.run('readBody', heavy, cancel.signal),
      pool.run('readBody', job('next'), signal),
    ];
    setImmediate(() => cancel.abort(new Error('cancelled')));
    expect(await Promise.allSettled(jobs)).toMatchObject([
      { reason: { message: 'cancelled' } },
      { reason: { message: 'cancelled' } },
      { value: { text: 'next' } },
    ]);
    pool.close();
  });

  it('does not keep a process alive when idle', () => {
    const script = `import { ReaderPool } from '${pathToFileURL(projectPath('dist/mail/readers/reader-pool.js'))}';
      const pool = new ReaderPool(1, { seconds: 100, memoryBytes: 2 ** 30 });
      console.log((await pool.run('readBody', ${JSON.stringify(job('done'))}, new AbortController().signal)).text);`;
    const { status, stdout } = spawnSync(process.execPath, ['--input-type=module', '-e', script], {
      timeout: 50_000,
    });
    expect([status, String(stdout)]).toEqual([0, 'done\n']);
  });
});

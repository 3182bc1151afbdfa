// Whole replays of large mail. Each size gets a fresh server, so that its peak memory is its own.
import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { utils, write } from '@e965/xlsx';
import { memoryOf, millisecondsOf, percentile, REPLAYS, withDatabase, withServer } from '../harness.mjs';

const MEGABYTE = 1024 * 1024;
const HISTORY_LINE = '<p>We look forward to <b>welcoming</b> your guests.</p>\r\n';
let mails = 0;

/** Each has its own sender and reference, so that none is a duplicate. */
function mailWith({ request = '2 twin rooms', more = '', type = 'text/plain', filename, file }) {
  const number = ++mails;
  const booking = `Please book ${request}, reference B-${number}, from 12 to 15 March 2027.`;
  const attachment = file && [
    '--part',
    `Content-Disposition: attachment; filename="${filename}"`,
    'Content-Transfer-Encoding: base64',
    '',
    file.toString('base64').replace(/.{76}/g, '$&\r\n'),
  ];
  const head = [`From: agent${number}@example.com`, 'Date: 11 Jan 2027 09:00 +0700', 'Subject: Re: Booking'];
  const mixed = ['Content-Type: multipart/mixed; boundary=part', '', '--part', `Content-Type: ${type}`, ''];
  return Buffer.from([...head, ...mixed, booking, more, ...(attachment ?? []), '--part--', ''].join('\r\n'));
}

const filled = (line, megabytes) => line.repeat((megabytes * MEGABYTE) / line.length);

function roomingList(rows) {
  const letters = (number) => number.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit]);
  const guests = Array.from({ length: rows }, (_, row) => [
    row + 1,
    `Anna${letters(mails)} Berg${letters(row)}`,
    'SGL',
    46458,
    46461,
  ]);
  const sheet = utils.aoa_to_sheet([['Room', 'Guest name', 'Room type', 'Check-in', 'Check-out'], ...guests]);
  return write({ SheetNames: ['List'], Sheets: { List: sheet } }, { type: 'buffer', compression: true });
}

const WORKLOADS = [
  {
    name: 'mail with a photo',
    unit: 'MB',
    sizes: [2, 20],
    mail: (size) =>
      mailWith({ filename: 'photo.jpg', file: Buffer.alloc(size * MEGABYTE * 0.73, 'ffd8ff', 'hex') }),
  },
  {
    name: 'mail of HTML history',
    unit: 'MB',
    sizes: [2, 20],
    mail: (size) =>
      mailWith({ type: 'text/html', more: `<blockquote type=cite>${filled(HISTORY_LINE, size)}` }),
  },
  {
    name: 'rooming list',
    unit: 'rows',
    sizes: [500, 5000],
    mail: (size) =>
      mailWith({ request: `${size} single rooms`, filename: 'list.xlsx', file: roomingList(size) }),
  },
];

/** The service and its reader processes together. */
function familyMemory(pid, figure) {
  const children = readdirSync(`/proc/${pid}/task`).flatMap((task) =>
    readFileSync(`/proc/${pid}/task/${task}/children`, 'utf8').split(' ').filter(Boolean),
  );
  return [pid, ...children].reduce((sum, each) => sum + (memoryOf(each, figure) || 0), 0);
}

/** Polls the replay's status to its end, noting how long each request took and the most memory seen. */
async function replay(server, mail) {
  const polls = [];
  let peak = 0;
  const milliseconds = await millisecondsOf(async () => {
    const upload = await server.call(REPLAYS, {
      method: 'POST',
      body: mail,
      headers: { 'content-type': 'message/rfc822' },
    });
    let { data } = await upload.json();
    const path = `${REPLAYS}/${data.replay_id}`;
    while (['queued', 'running'].includes(data.status)) {
      await sleep(10);
      polls.push(await millisecondsOf(async () => ({ data } = await (await server.call(path)).json())));
      peak = Math.max(peak, familyMemory(server.pid, 'VmRSS'));
    }
    if (data.status === 'failed') throw new Error(`A benchmark mail failed: ${path}`);
  });
  return { milliseconds, polls, peak };
}

async function measure(database, workload, size, rounds) {
  const [warmUp, ...samples] = [workload.sizes[0] / 10, ...Array(rounds).fill(size)].map(workload.mail);
  return withServer(database, {}, async (server) => {
    await replay(server, warmUp);
    const runs = [];
    for (const mail of samples) runs.push(await replay(server, mail));
    return {
      milliseconds: percentile(
        runs.map((run) => run.milliseconds),
        0.5,
      ),
      megabytes: Math.max(...runs.map((run) => run.peak)),
      polls: runs.flatMap((run) => run.polls),
    };
  });
}

/** A status request that had to wait for the work would take about as long as the replay. */
function statusRow(work, { polls, milliseconds }) {
  const slowest = Math.max(...polls);
  return {
    work: `Slowest status request during a ${work}`,
    measured: `${slowest.toFixed(0)} ms (median ${percentile(polls, 0.5).toFixed(0)} ms)`,
    baseline: `${milliseconds.toFixed(0)} ms for the replay`,
    ratio: `${(slowest / milliseconds).toFixed(2)}x`,
    target: 'at most 0.25x',
    met: slowest <= milliseconds / 4,
  };
}

export default async function ({ quick }) {
  return withDatabase(async (database) => {
    const rows = [];
    for (const workload of WORKLOADS) {
      const [few, many] = workload.sizes.map((size) => `${size.toLocaleString('en-US')} ${workload.unit}`);
      const small = await measure(database, workload, workload.sizes[0], quick ? 1 : 3);
      const large = await measure(database, workload, workload.sizes[1], quick ? 1 : 3);
      const row = (what, figure, unit, most) => ({
        work: `${what}, ${workload.name}, ${many}`,
        measured: `${large[figure].toFixed(0)} ${unit}`,
        baseline: `${small[figure].toFixed(0)} ${unit} for ${few}`,
        ratio: `${(large[figure] / small[figure]).toFixed(1)}x`,
        target: `at most ${most}x`,
        met: large[figure] <= small[figure] * most,
      });
      rows.push(
        row('Replay time', 'milliseconds', 'ms', 12),
        row('Peak memory with readers', 'megabytes', 'MB', 10),
        statusRow(`${workload.name}, ${many}`, large),
      );
    }
    return rows;
  });
}

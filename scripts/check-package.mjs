// Installs the package outside the checkout, as a user would, and does the main job with it.
// With no argument it takes `npm pack`'s tarball; an argument, such as a git URL, is installed in its place.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

const STEP_LIMIT_MS = 600_000;
const root = fileURLToPath(new URL('..', import.meta.url));
const home = mkdtempSync(join(tmpdir(), 'agentbus-package-'));
const agentbus = join(home, 'node_modules/.bin/agentbus');
const samples = join(home, 'node_modules/agentbus-replay/samples');
// None of the caller's settings: the package must work with none.
const bareEnv = { PATH: process.env.PATH, HOME: process.env.HOME };

function run(command, args, options) {
  const stdio = ['ignore', 'pipe', 'inherit'];
  return execFileSync(command, args, {
    cwd: home,
    encoding: 'utf8',
    stdio,
    timeout: STEP_LIMIT_MS,
    ...options,
  });
}

function pack() {
  run('npm', ['pack', '--pack-destination', home], { cwd: root });
  return join(
    home,
    readdirSync(home).find((name) => name.endsWith('.tgz')),
  );
}

async function printedUrl(server) {
  for await (const line of createInterface({ input: server.stdout })) {
    const url = /Replay page +(http:\S+)\//.exec(line)?.[1];
    if (url) return url;
  }
  throw new Error('agentbus serve ended before it printed its address');
}

async function fetched(url) {
  const response = await fetch(url);
  assert.equal(response.status, 200, `GET ${url}`);
  return response.text();
}

async function checkMainJob(url) {
  const script = /<script[^>]* src="([^"]+)"/.exec(await fetched(url))?.[1];
  assert.ok(script, 'The page names no script');
  await fetched(new URL(script, url));
  await fetched(`${url}/docs`);

  const command = (...args) => JSON.parse(run(agentbus, [...args, '--url', url, '--json'], { env: bareEnv }));
  const { replays } = command('replay', samples, '--out', 'logs');
  assert.equal(replays.length, readdirSync(join(root, 'samples')).length);
  for (const name of ['new-booking.eml', 'group-with-rooming-list.eml']) {
    assert.equal(replays.find(({ file }) => file.endsWith(name)).status, 'awaiting_confirmation', name);
  }
  assert.equal(command('verify', 'logs').logs.filter((log) => log.verified).length, replays.length);
}

try {
  // Under root, PostgreSQL runs as another user, who must be able to reach its data.
  chmodSync(home, 0o755);
  const source = process.argv[2] ?? pack();
  writeFileSync(join(home, 'package.json'), '{"private":true}');
  run('npm', ['install', '--no-audit', '--no-fund', '--loglevel=error', source]);

  const server = spawn(agentbus, ['serve'], {
    cwd: home,
    env: { ...bareEnv, PORT: '0', LOG_LEVEL: 'warn' },
    stdio: ['ignore', 'pipe', 'inherit'],
    timeout: STEP_LIMIT_MS,
  });
  const exited = once(server, 'exit');
  try {
    await checkMainJob(await printedUrl(server));
  } finally {
    server.kill();
    await exited;
  }
  console.log('The installed package serves its page, replays its samples and verifies their logs.');
} finally {
  rmSync(home, { recursive: true, force: true });
}

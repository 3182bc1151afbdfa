// Installs and builds whatever is missing or stale, so that a fresh clone needs no other step.
// It runs before any dependency exists, and so uses Node's own modules only.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { chmodSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const flags = new Set(process.argv.slice(2));

function run(label, command, args) {
  console.error(`${label}…`);
  // Output goes to stderr, because stdout may be a command's result.
  const { status } = spawnSync(command, args, { cwd: root, stdio: ['ignore', 2, 2] });
  if (status !== 0) {
    console.error(`${label} failed. Mend the error above, then run the command again.`);
    process.exit(1);
  }
}

function filesUnder(path) {
  if (!statSync(join(root, path)).isDirectory()) return [path];
  return readdirSync(join(root, path))
    .filter((name) => name !== 'dist' && name !== 'node_modules')
    .sort()
    .flatMap((name) => filesUnder(join(path, name)));
}

function fingerprint(paths) {
  const hash = createHash('sha256');
  for (const file of paths.flatMap(filesUnder)) hash.update(file).update(readFileSync(join(root, file)));
  return hash.digest('hex');
}

/** Runs a step unless its stamp file shows that it last ran on these very inputs. */
function refresh(stamp, inputs, step) {
  const path = join(root, stamp);
  const wanted = fingerprint(inputs);
  if (existsSync(path) && readFileSync(path, 'utf8') === wanted) return;
  step();
  writeFileSync(path, wanted);
}

// --build-only comes from npm's `prepare`, which runs just after an install. A global install from git is
// the exception: npm then puts no dependency in its clone, and hands its own --global down to this script.
refresh('node_modules/.lockfile-stamp', ['package-lock.json'], () => {
  if (flags.has('--build-only') && existsSync(join(root, 'node_modules/@nestjs/cli'))) return;
  run('Installing dependencies', 'npm', ['ci', '--global=false', '--include=dev', '--ignore-scripts']);
});

refresh('dist/build-stamp', ['src', '.swcrc', 'nest-cli.json'], () => {
  run('Building the server', process.execPath, ['node_modules/@nestjs/cli/bin/nest.js', 'build']);
  chmodSync(join(root, 'dist/cli/main.js'), 0o755);
});

if (!flags.has('--server-only')) {
  refresh('web/dist/build-stamp', ['web', 'samples', 'package-lock.json'], () => {
    run('Building the page', process.execPath, [
      'node_modules/vite/bin/vite.js',
      'build',
      'web',
      '--logLevel=error',
    ]);
  });
}

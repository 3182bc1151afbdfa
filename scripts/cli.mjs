// The `agentbus` command in a checkout: sets up what is missing, then runs where the user stands.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const setUp = fileURLToPath(new URL('set-up.mjs', import.meta.url));
const { status } = spawnSync(process.execPath, [setUp, '--server-only'], { stdio: 'inherit' });
if (status !== 0) process.exit(1);

// npm moves to the project's root, but relative paths in the arguments are the user's.
process.chdir(process.env.INIT_CWD ?? '.');
await import('../dist/cli/main.js');

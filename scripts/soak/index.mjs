// Replays mails and runs turns while processes are killed, PostgreSQL restarts and streams are cut, and then
// checks that nothing was lost, doubled or half done. Usage: npm run soak [-- --short]
import { parseArgs } from 'node:util';
import { inParallel, withDatabase } from '../bench/harness.mjs';
import { runChecks } from './checks.mjs';
import { withFleet } from './fleet.mjs';
import { withFlakyProvider } from './flaky-provider.mjs';
import { Replayer } from './replayer.mjs';
import { Talker } from './talker.mjs';
import { Traffic, until } from './traffic.mjs';

const { short } = parseArgs({ options: { short: { type: 'boolean' } } }).values;
const SIZE = short ? { rounds: 5, replays: 24, minutes: 10 } : { rounds: 20, replays: 50, minutes: 45 };
const REPLAYS_AT_ONCE = 20;

/** One for each round, in turn. */
const FAULTS = [
  { kill: ['first'] },
  { database: 'restart' },
  { kill: ['second', 'worker'] },
  { database: 'crash', kill: ['first'] },
  { kill: ['first', 'second', 'worker'] },
];

const halt = new AbortController();
setTimeout(
  () => halt.abort(new Error(`Not done after ${SIZE.minutes} minutes`)),
  SIZE.minutes * 60_000,
).unref();

async function playRound(round, { fleet, replayer, talker, deadline }) {
  const fault = FAULTS[round % FAULTS.length];
  const strikeAt = replayer.accepted.length + SIZE.replays * (0.4 + 0.4 * Math.random());
  const struck = until(deadline, () => replayer.accepted.length >= strikeAt).then(() => fleet.suffer(fault));
  const replayed = inParallel(SIZE.replays, REPLAYS_AT_ONCE, () => replayer.replayOne());
  // Every part must have ended before the fleet is stopped, also when one has thrown.
  const parts = [struck, replayed, talker.talkDuring(replayed)];
  await Promise.all(parts.map((part) => part.catch((error) => halt.abort(error))));
  deadline.throwIfAborted();
  console.log(`Round ${round + 1} of ${SIZE.rounds}: ${JSON.stringify(fault)}`);
}

async function soak({ database, provider, fleet }) {
  const deadline = halt.signal;
  const traffic = new Traffic(fleet, deadline);
  const [replayer, talker] = [new Replayer(traffic), await Talker.open(traffic)];
  for (let round = 0; round < SIZE.rounds; round++)
    await playRound(round, { fleet, replayer, talker, deadline });
  return runChecks({ database, provider, fleet, traffic, replayer, talker });
}

const results = await withDatabase((database) =>
  withFlakyProvider((provider) =>
    withFleet(database, provider, halt, (fleet) => soak({ database, provider, fleet })),
  ),
).catch((error) => [{ name: 'The soak ran to its end', faults: [error.stack] }]);

for (const { name, faults } of results) {
  console.log(`${faults.length === 0 ? 'ok    ' : 'FAILED'} ${name}`);
  for (const fault of faults.slice(0, 5))
    console.log(`         ${typeof fault === 'string' ? fault : JSON.stringify(fault)}`);
  if (faults.length > 5) console.log(`         and ${faults.length - 5} more`);
}
const failed = results.filter(({ faults }) => faults.length > 0).length;
console.log(`${results.length - failed} passed, ${failed} failed`);
process.exitCode = failed === 0 ? 0 : 1;

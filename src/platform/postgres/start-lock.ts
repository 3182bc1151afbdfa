import { once } from 'node:events';
import { statSync } from 'node:fs';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf } from '../errors/errors.js';

/**
 * Lets one process at a time start the cluster in `home`. The lock is an abstract socket, which the kernel
 * frees however its holder ends. Only Linux has those; elsewhere, start one command at a time.
 */
export async function withStartLock<Result>(home: string, work: () => Promise<Result>): Promise<Result> {
  if (process.platform !== 'linux') return work();
  const { dev, ino } = statSync(home);
  const lock = createServer((socket) => socket.destroy());
  for (;;) {
    try {
      await once(lock.listen(`\0agentbus-postgres-${dev}-${ino}`), 'listening');
      break;
    } catch (error) {
      if (codeOf(error) !== 'EADDRINUSE') throw error;
      await sleep(100);
    }
  }
  return work().finally(() => lock.close());
}

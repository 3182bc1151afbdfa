import { setTimeout as sleep } from 'node:timers/promises';

/** Polls until `probe` gives something truthy without throwing, and returns that. */
export async function eventually<T>(
  probe: () => Promise<T> | T,
  deadlineMs = 60_000,
): Promise<NonNullable<T>> {
  const deadline = Date.now() + deadlineMs;
  for (let pause = 10; ; pause = Math.min(pause * 1.5, 200)) {
    try {
      const value = await probe();
      if (value) return value;
      if (Date.now() > deadline) throw new Error(`Still not so after ${deadlineMs} ms: ${probe}`);
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
    await sleep(pause);
  }
}

// A reader process: takes one job at a time from its parent, and ends when the parent does.
import { Worker } from 'node:worker_threads';
import type { CodedError } from '../../platform/errors/errors.js';
import { runJob, type JobReply, type JobRequest } from './jobs.js';

new Worker(new URL('watchdog-main.js', import.meta.url), { workerData: Number(process.argv[2]) }).unref();

// Ctrl-C reaches the whole process group, while the parent may still be finishing its runs.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => undefined);
process.on('disconnect', () => process.exit());

process.on('message', (request: JobRequest) => {
  void runJob(request)
    .then(
      (output) => ({ output }),
      ({ code, message }: CodedError) => ({ error: { code, message } }),
    )
    .then((outcome) =>
      process.send?.({ ...outcome, residentBytes: process.memoryUsage.rss() } satisfies JobReply),
    );
});

// A thread of the reader process, because a reader that is stuck in a file cannot watch itself.
// V8's heap limit alone would miss buffers, which is where a compressed stream unpacks to.
import { workerData } from 'node:worker_threads';

const mostBytes = workerData as number;
const parent = process.ppid;

setInterval(() => {
  if (process.memoryUsage.rss() > mostBytes || process.ppid !== parent) process.kill(process.pid, 'SIGKILL');
}, 100);

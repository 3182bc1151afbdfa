import { fork, type ChildProcess } from 'node:child_process';
import { CodedError } from '../../platform/errors/errors.js';
import { projectPath } from '../../platform/project-files.js';
import { limitExceeded, MEGABYTE, unreadable } from '../limits.js';
import type { JobReply, JobRequest } from './jobs.js';

/** The machine's fault, not the file's. */
export const READER_UNAVAILABLE = 'mail_reader_unavailable';

export interface ReaderCaps {
  seconds: number;
  memoryBytes: number;
}

/** A child process, not a thread: only a process can be capped in all its memory and crash alone. */
export class ReaderProcess {
  isUsable = true;
  private readonly child: ChildProcess;
  private settle: ((outcome: JobReply | Error) => void) | undefined;

  constructor(private readonly caps: ReaderCaps) {
    const megabytes = Math.round(caps.memoryBytes / MEGABYTE);
    this.child = fork(projectPath('dist', 'mail', 'readers', 'reader-main.js'), [String(caps.memoryBytes)], {
      execArgv: [`--max-old-space-size=${Math.round(megabytes * 0.75)}`],
      // It opens strangers' files, so it gets none of the service's secrets, and no way into the log.
      env: { TZ: 'UTC' },
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
      serialization: 'advanced',
    });
    this.child.on('message', (reply: JobReply) => this.settle?.(reply));
    this.child.on('error', () => {
      // A broken pipe is followed by an exit, which tells more.
      if (this.child.pid === undefined)
        this.stop(new CodedError(READER_UNAVAILABLE, 'no reader process could be started'));
    });
    this.child.on('exit', (_, signal) => {
      // The watchdog kills, and V8 aborts at its heap limit.
      const isOutOfMemory = /^SIG(?:KILL|ABRT|TRAP)$/.test(signal ?? '');
      this.stop(
        isOutOfMemory
          ? limitExceeded('reading it takes', megabytes, 'MB of memory')
          : unreadable('the reader stopped on it'),
      );
    });
    // While a job runs, its timer keeps the service alive. An idle reader does not.
    this.child.unref();
    this.child.channel?.unref();
  }

  async run(request: JobRequest, signal: AbortSignal): Promise<unknown> {
    const { seconds, memoryBytes } = this.caps;
    const timer = setTimeout(
      () => this.stop(limitExceeded('reading it takes', seconds, 'seconds')),
      seconds * 1000,
    );
    const abort = (): void => this.stop(signal.reason as Error);
    signal.addEventListener('abort', abort);
    const outcome = await new Promise<JobReply | Error>((resolve) => {
      this.settle = resolve;
      this.child.send(request);
    });
    clearTimeout(timer);
    signal.removeEventListener('abort', abort);
    signal.throwIfAborted();

    if (!('residentBytes' in outcome)) throw outcome;
    // What one job leaves behind must not count against the next.
    if (outcome.residentBytes > memoryBytes / 3) this.stop();
    if ('error' in outcome) throw new CodedError(outcome.error.code, outcome.error.message);
    return outcome.output;
  }

  stop(cause?: Error): void {
    this.isUsable = false;
    this.child.kill('SIGKILL');
    if (cause) this.settle?.(cause);
  }
}

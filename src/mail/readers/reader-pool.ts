import type { JobInput, JobName, JobOutput } from './jobs.js';
import { ReaderProcess, type ReaderCaps } from './reader-process.js';

const IDLE_MS = 60_000;

/** Starts reader processes as they are needed, reuses them, and ends those that stand idle. */
export class ReaderPool {
  private readonly idle: { reader: ReaderProcess; timer: NodeJS.Timeout }[] = [];
  private readonly waiting = new Set<() => void>();
  private busy = 0;

  constructor(
    private readonly size: number,
    private readonly caps: ReaderCaps,
  ) {}

  async run<Name extends JobName>(
    name: Name,
    input: JobInput<Name>,
    signal: AbortSignal,
  ): Promise<JobOutput<Name>> {
    await this.takeTurn(signal);
    let reader: ReaderProcess | undefined;
    try {
      signal.throwIfAborted();
      reader = this.idleReader() ?? new ReaderProcess(this.caps);
      return (await reader.run({ name, input }, signal)) as JobOutput<Name>;
    } finally {
      if (reader?.isUsable) this.rest(reader);
      this.passTurn();
    }
  }

  close(): void {
    for (let reader = this.idleReader(); reader; reader = this.idleReader()) reader.stop();
  }

  private async takeTurn(signal: AbortSignal): Promise<void> {
    signal.throwIfAborted();
    if (this.busy < this.size) return void this.busy++;
    await new Promise<void>((resolve, reject) => {
      const leave = (): void => {
        this.waiting.delete(enter);
        reject(signal.reason as Error);
      };
      const enter = (): void => {
        signal.removeEventListener('abort', leave);
        this.waiting.delete(enter);
        resolve();
      };
      signal.addEventListener('abort', leave, { once: true });
      this.waiting.add(enter);
    });
  }

  private passTurn(): void {
    const [next] = this.waiting;
    if (next) next();
    else this.busy--;
  }

  private idleReader(): ReaderProcess | undefined {
    for (let entry = this.idle.pop(); entry; entry = this.idle.pop()) {
      clearTimeout(entry.timer);
      if (entry.reader.isUsable) return entry.reader;
    }
    return undefined;
  }

  private rest(reader: ReaderProcess): void {
    this.idle.push({ reader, timer: setTimeout(() => reader.stop(), IDLE_MS).unref() });
  }
}

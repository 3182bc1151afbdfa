import { createHash, randomUUID } from 'node:crypto';
import { type FileHandle, mkdir, open, unlink } from 'node:fs/promises';
import { join } from 'node:path';
import { Readable } from 'node:stream';

const IN_MEMORY_BYTES = 1024 * 1024;
const READ_BYTES = 256 * 1024;

/** Holds an answer until all of it has been read and checked: in memory while it is small, else in a file. */
export class Spool {
  private readonly hash = createHash('sha256');
  private readonly held: Buffer[] = [];
  private heldBytes = 0;
  private file?: FileHandle;
  private writing: Promise<unknown> = Promise.resolve();
  length = 0;

  constructor(private readonly directory: string) {}

  async write(text: string): Promise<void> {
    const bytes = Buffer.from(text);
    this.hash.update(bytes);
    this.held.push(bytes);
    this.heldBytes += bytes.length;
    this.length += bytes.length;
    if (this.heldBytes > IN_MEMORY_BYTES) await this.spill();
  }

  sha256SoFar(): string {
    return this.hash.copy().digest('hex');
  }

  /** Whoever takes the stream must read it to its end or destroy it, which frees the file. */
  async read(): Promise<Readable> {
    if (!this.file) return Readable.from([Buffer.concat(this.held)], { objectMode: false });
    await this.spill();
    await this.writing;
    return this.file.createReadStream({ start: 0, highWaterMark: READ_BYTES });
  }

  async discard(): Promise<void> {
    await this.file?.close();
  }

  /** One write is under way while the caller makes the next. */
  private async spill(): Promise<void> {
    await this.writing;
    this.file ??= await this.openNameless();
    this.writing = writeAll(this.file, this.held.splice(0));
    this.writing.catch(() => undefined);
    this.heldBytes = 0;
  }

  /** Unlinked at once, so that not even a crash leaves a log on disk. */
  private async openNameless(): Promise<FileHandle> {
    const path = join(this.directory, randomUUID());
    await mkdir(this.directory, { recursive: true, mode: 0o700 });
    const file = await open(path, 'wx+', 0o600);
    await unlink(path);
    return file;
  }
}

async function writeAll(file: FileHandle, chunks: Buffer[]): Promise<void> {
  for (const chunk of chunks) await file.writeFile(chunk);
}

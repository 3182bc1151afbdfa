import { statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { LOG_SUFFIX } from '../files/find-files.js';
import { numberedNames, saveFile } from '../files/save-file.js';
import { printable, printJson, printLines } from '../terminal/output.js';
import { withProgress } from '../terminal/progress.js';
import type { ReplayOptions } from './options.js';
import { ReplayApi } from './replay-api.js';

export async function fetchLog(
  id: string,
  options: ReplayOptions & { out?: string; wait?: boolean },
): Promise<void> {
  const api = new ReplayApi(options);
  const { out } = options;
  if (options.wait) await withProgress('Waiting', (report) => api.follow(id, (share) => report(share, 1)));
  if (!out) {
    return pipeline(process.stdout.isTTY ? forTerminal(api.log(id)) : api.log(id), process.stdout, {
      end: false,
    });
  }
  const file = await withProgress('Saving', (report) =>
    isFolder(out)
      ? saveFile(out, numberedNames(id, LOG_SUFFIX), api.log(id, report))
      : saveFile(dirname(out), [basename(out)], api.log(id, report)),
  );
  if (options.json) printJson({ replay_id: id, log_file: file });
  else printLines(`Saved ${file}.`);
}

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/** JSON escapes only the first 32 control characters. */
export async function* forTerminal(log: AsyncIterable<Buffer>): AsyncIterable<string> {
  for await (const text of Readable.from(log, { objectMode: false }).setEncoding('utf8')) {
    yield (text as string).split('\n').map(printable).join('\n');
  }
}

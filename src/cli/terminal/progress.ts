const BAR_WIDTH = 24;
const CLEAR_LINE = '\r\x1b[K';

type Screen = Pick<NodeJS.WriteStream, 'isTTY' | 'write'>;

/** Shows a bar on a terminal while `work` runs, and leaves nothing behind. Pipes and CI logs get no byte of it. */
export async function withProgress<T>(
  label: string,
  work: (report: (done: number, total: number) => void) => Promise<T>,
  screen: Screen = process.stderr,
): Promise<T> {
  if (!screen.isTTY) return work(() => undefined);
  let shown = '';
  try {
    return await work((done, total) => {
      const share = total > 0 ? Math.min(1, done / total) : 0;
      const bar = '#'.repeat(Math.round(share * BAR_WIDTH)).padEnd(BAR_WIDTH, '-');
      const line = `${label} [${bar}] ${Math.floor(share * 100)}%`;
      if (line !== shown) screen.write(CLEAR_LINE + (shown = line));
    });
  } finally {
    screen.write(CLEAR_LINE);
  }
}

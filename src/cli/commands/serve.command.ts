import type { Command } from 'commander';

export function register(program: Command): void {
  program
    .command('serve')
    .description('run the API, the page and a worker; settings come from environment variables')
    .option('--no-worker', 'leave the runs to separate workers, as RUN_WORKER=false does')
    .action(async ({ worker }: { worker: boolean }) => {
      const { runService } = await import('../run-service.js');
      await runService((config) => ({ api: true, worker: worker && config.RUN_WORKER }));
    });

  program
    .command('worker')
    .description('run queued replays and the purge, with no API')
    .action(async () => {
      const { runService } = await import('../run-service.js');
      await runService(() => ({ api: false, worker: true }));
    });
}

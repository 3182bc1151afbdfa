import type { Command } from 'commander';

export function register(program: Command): void {
  program
    .command('migrate')
    .description('bring the database up to date, as serve and worker also do at start')
    .option('--json', 'print the result as JSON')
    .action(async ({ json }: { json?: boolean }) => {
      const { loadConfig } = await import('../../platform/config/config.js');
      const { openDatabase } = await import('../../app/open-database.js');
      const database = await openDatabase(loadConfig(process.env));
      await database.stop();
      const { applied } = database;
      console.log(
        json
          ? JSON.stringify({ applied })
          : `The database is up to date; migrations applied now: ${applied.length}.`,
      );
    });
}

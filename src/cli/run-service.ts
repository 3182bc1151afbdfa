import { setFlagsFromString } from 'node:v8';
import { type Roles, startService } from '../app/start-service.js';
import { type Config, loadConfig } from '../platform/config/config.js';
import { type Logger, LOGGER } from '../platform/logger.js';
import { stopRequested } from './stop-request.js';
import { welcome } from './welcome.js';

/** Runs until SIGTERM or SIGINT, then drains. */
export async function runService(rolesFor: (config: Config) => Roles): Promise<void> {
  const stop = stopRequested();
  // By default V8 lets the heap quadruple before it collects, and a large log's rows can fill it with garbage.
  setFlagsFromString('--heap-growing-percent=50');
  const config = loadConfig(process.env);
  const service = await startService(config, rolesFor(config));
  // In a database outage, graphile-worker rejects promises that nobody can await. Its jobs are safe in the
  // database and go to the next shift, so that is no reason to drop every request and stream in flight.
  const logger = service.app.get<Logger>(LOGGER);
  process.on('unhandledRejection', (err) => logger.error({ err }, 'a rejection was not handled'));
  console.log(welcome(service, config));
  await stop;
  await service.stop();
  process.exit(0);
}

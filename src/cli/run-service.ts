import { type Roles, startService } from '../app/start-service.js';
import { type Config, loadConfig } from '../platform/config/config.js';
import { welcome } from './welcome.js';

/** Runs until SIGTERM or SIGINT, then drains. */
export async function runService(rolesFor: (config: Config) => Roles): Promise<void> {
  const stopRequested = new Promise((resolve) => process.on('SIGTERM', resolve).on('SIGINT', resolve));
  const config = loadConfig(process.env);
  const service = await startService(config, rolesFor(config));
  console.log(welcome(service, config));
  await stopRequested;
  await service.stop();
  process.exit(0);
}

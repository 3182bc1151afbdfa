import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { INestApplicationContext } from '@nestjs/common';
import { ApiKeysService, generateKey } from '../auth/api-keys.service.js';
import { DEMO_HOTEL_ID } from '../hotel-scope/demo-hotel.js';
import { HotelsService } from '../hotel-scope/hotels.service.js';
import type { Config } from '../platform/config/config.js';

/** Seeds the demo hotel and the first key, as the settings ask. Returns the key if it was made here and works. */
export async function prepareFirstUse(
  app: INestApplicationContext,
  config: Config,
): Promise<string | undefined> {
  if (config.SEED_DEMO_HOTEL) await app.get(HotelsService).seedDemoHotel();
  const made =
    !config.BOOTSTRAP_API_KEY && config.AGENTBUS_PROFILE === 'local' ? localKey(config.DATA_DIR) : undefined;
  const key = config.BOOTSTRAP_API_KEY ?? made;
  if (!key) return undefined;
  const works = await app
    .get(ApiKeysService)
    .ensureBootstrapKey(key, config.SEED_DEMO_HOTEL ? [DEMO_HOTEL_ID] : []);
  return works ? made : undefined;
}

/** Kept in a file, so that each start shows the same key. */
function localKey(dataDir: string): string {
  const file = join(dataDir, 'local-api-key');
  if (!existsSync(file)) writeFileSync(file, generateKey(), { mode: 0o600 });
  return readFileSync(file, 'utf8').trim();
}

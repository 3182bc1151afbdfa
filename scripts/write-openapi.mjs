// Writes openapi/openapi.json from the code. With --check, fails if the committed file differs.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createApp } from '../dist/app/create-app.js';
import { buildOpenApi } from '../dist/app/openapi.js';
import { loadConfig } from '../dist/platform/config/config.js';
import { createLogger } from '../dist/platform/logger.js';
import { projectPath } from '../dist/platform/project-files.js';

const config = loadConfig({});
// The document comes from decorators alone, so the app is given nothing to connect to.
const app = await createApp({ config, logger: createLogger('silent'), database: {}, signingKeys: {} });
const text = `${JSON.stringify(buildOpenApi(app, config), null, 2)}\n`;
await app.close();

const file = projectPath('openapi', 'openapi.json');
if (!process.argv.includes('--check')) {
  mkdirSync(projectPath('openapi'), { recursive: true });
  writeFileSync(file, text);
} else if (readFileSync(file, 'utf8') !== text) {
  console.error(
    'openapi/openapi.json has drifted from the code. Run "npm run openapi" and commit the result.',
  );
  process.exitCode = 1;
}

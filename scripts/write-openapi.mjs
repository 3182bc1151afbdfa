// Writes openapi/openapi.json from the code, and the page's API types from that.
// With --check, fails if a committed file differs.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import openapiTS, { astToString, COMMENT_HEADER } from 'openapi-typescript';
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

const files = {
  'openapi/openapi.json': text,
  'web/src/api/schema.d.ts': COMMENT_HEADER + astToString(await openapiTS(JSON.parse(text))),
};
for (const [name, content] of Object.entries(files)) {
  const file = projectPath(name);
  if (!process.argv.includes('--check')) {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, content);
  } else if (readFileSync(file, 'utf8') !== content) {
    console.error(`${name} has drifted from the code. Run "npm run openapi" and commit the result.`);
    process.exitCode = 1;
  }
}

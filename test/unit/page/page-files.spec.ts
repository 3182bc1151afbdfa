import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readAsset, readIndex } from '../../../src/app/page/page-files.js';

const folder = mkdtempSync(join(tmpdir(), 'agentbus-page-'));
afterAll(() => rmSync(folder, { recursive: true }));

it('a page that is not built says how to build it', async () => {
  await expect(readIndex(folder)).rejects.toMatchObject({
    status: 503,
    code: 'page_not_built',
    message: expect.stringContaining('npm run build'),
  });
});

it.each(['../outside.js', 'missing.js', 'nul\0.js', `${'n'.repeat(300)}.js`])(
  'a name that is outside, missing or impossible is no asset (%#)',
  async (name) => {
    writeFileSync(join(folder, 'outside.js'), '');
    await expect(readAsset(folder, name)).rejects.toMatchObject({ status: 404 });
  },
);

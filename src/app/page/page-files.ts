import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { ApiError, codeOf, notFound } from '../../platform/errors/errors.js';

export interface PageFile {
  bytes: Buffer;
  type: string;
}

const ASSET_NAME = /^[\w-]{1,200}\.\w+$/;
const ASSET_TYPES = new Map([
  ['.js', 'text/javascript; charset=utf-8'],
  ['.css', 'text/css; charset=utf-8'],
  ['.svg', 'image/svg+xml'],
  ['.eml', 'message/rfc822'],
]);

export async function readIndex(folder: string): Promise<PageFile> {
  const bytes = await readIfThere(join(folder, 'index.html'));
  if (!bytes)
    throw new ApiError(503, 'page_not_built', 'The page is not built. Run "npm run build", then reload.');
  return { bytes, type: 'text/html; charset=utf-8' };
}

export async function readAsset(folder: string, name: string): Promise<PageFile> {
  const type = ASSET_NAME.test(name) && ASSET_TYPES.get(extname(name));
  const bytes = type && (await readIfThere(join(folder, 'assets', name)));
  if (!type || !bytes) throw notFound('Route');
  return { bytes, type };
}

function readIfThere(path: string): Promise<Buffer | undefined> {
  return readFile(path).catch((error: unknown) => {
    if (codeOf(error) !== 'ENOENT') throw error;
    return undefined;
  });
}

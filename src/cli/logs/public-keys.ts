import { createPublicKey, type KeyObject } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { messageOf, SetupError } from '../../platform/errors/errors.js';
import { keyIdOf } from '../../platform/signing/ed25519.js';
import { fileProblem } from '../files/file-problem.js';
import type { ServerOptions } from '../server/connection.js';
import { ServerClient } from '../server/server-client.js';

/** By key id, which is computed from the key and never taken on trust. */
export type PublicKeys = Map<string, KeyObject>;

const PEM_BLOCK = /-----BEGIN PUBLIC KEY-----([^-]+)-----END PUBLIC KEY-----/g;

export async function keysFromFiles(paths: string[]): Promise<PublicKeys> {
  const keys: [string, KeyObject][] = [];
  for (const path of paths) {
    const text = await readFile(path, 'utf8').catch((error: unknown) => {
      throw fileProblem('read', path, error);
    });
    keys.push(...keysIn(text, path));
  }
  return new Map(keys);
}

export async function keysFromServer(options: ServerOptions): Promise<PublicKeys> {
  try {
    const server = new ServerClient(options);
    return keysIn(JSON.stringify(await server.data('/api/signing-keys')), server.url);
  } catch (error) {
    throw new SetupError(`${messageOf(error)} To verify offline, give --public-key.`);
  }
}

/** Finds PEM blocks as they are, or within JSON strings. */
export function keysIn(text: string, source: string): PublicKeys {
  const keys = [...text.matchAll(PEM_BLOCK)].map(([, body = '']) =>
    ed25519Key(body.replace(/\\[nr]|[\s\\]/g, '')),
  );
  if (keys.length > 0 && keys.every((key) => key !== null))
    return new Map(keys.map((key) => [keyIdOf(key), key]));
  throw new SetupError(
    `${source} must hold Ed25519 public keys: in PEM form, or as GET /api/signing-keys gives them.`,
  );
}

function ed25519Key(base64: string): KeyObject | null {
  try {
    const key = createPublicKey({ key: Buffer.from(base64, 'base64'), format: 'der', type: 'spki' });
    return key.asymmetricKeyType === 'ed25519' ? key : null;
  } catch {
    return null;
  }
}

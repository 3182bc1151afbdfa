import {
  createPrivateKey,
  createPublicKey,
  generateKeyPairSync,
  type KeyObject,
  randomUUID,
  sign,
} from 'node:crypto';
import { existsSync, linkSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Config } from '../config/config.js';
import { ApiError, codeOf, SetupError } from '../errors/errors.js';
import { isSignatureOf, keyIdOf, type Signature } from './ed25519.js';

interface SigningKey {
  id: string;
  number: number;
  privateKey: KeyObject;
  publicKey: KeyObject;
}

export interface PublicKey {
  key_id: string;
  algorithm: 'Ed25519';
  public_key: string;
  current: boolean;
}

const KEY_FILE = /^\d+\.pem$/;
const RESCAN_MS = 1000;

/**
 * A folder of Ed25519 keys, `1.pem`, `2.pem` and so on, shared by all instances. The highest number signs new
 * work. Older keys stay, because a log is signed at each read with the key that its run finished with.
 */
export class SigningKeys {
  private readonly byFile = new Map<string, SigningKey>();
  private scannedAt = 0;
  readonly directory: string;

  constructor(config: Pick<Config, 'SIGNING_KEYS_DIR' | 'DATA_DIR'>) {
    this.directory = config.SIGNING_KEYS_DIR ?? join(config.DATA_DIR, 'signing-keys');
  }

  get isEmpty(): boolean {
    return this.keys().length === 0;
  }

  get currentKeyId(): string {
    return this.keys().at(-1)?.id ?? '';
  }

  /** Ed25519 is deterministic: the same text and key always give the same signature. */
  sign(text: string, keyId: string = this.currentKeyId): Signature {
    const key = this.find(keyId);
    if (!key)
      throw new ApiError(503, 'signing_key_missing', `Signing key ${keyId} is not in SIGNING_KEYS_DIR`);
    return {
      algorithm: 'Ed25519',
      key_id: key.id,
      value: sign(null, Buffer.from(text), key.privateKey).toString('base64'),
    };
  }

  /** False also when the key is unknown. */
  verify(text: string, signature: Pick<Signature, 'key_id' | 'value'>): boolean {
    const key = this.find(signature.key_id);
    return key !== undefined && isSignatureOf(text, signature.value, key.publicKey);
  }

  /** Oldest first. */
  publicKeys(): PublicKey[] {
    return this.keys(true).map(({ id, publicKey }, index, all) => ({
      key_id: id,
      algorithm: 'Ed25519',
      public_key: publicKey.export({ type: 'spki', format: 'pem' }).toString(),
      current: index === all.length - 1,
    }));
  }

  /** Adds a key, which becomes the current one. */
  rotate(): void {
    this.create((this.keys(true).at(-1)?.number ?? 0) + 1);
  }

  ensureFirstKey(): void {
    if (this.isEmpty) this.create(1);
  }

  private create(number: number): void {
    const draft = join(this.directory, `${randomUUID()}.draft`);
    const pem = generateKeyPairSync('ed25519').privateKey.export({ type: 'pkcs8', format: 'pem' });
    mkdirSync(this.directory, { recursive: true, mode: 0o700 });
    writeFileSync(draft, pem, { mode: 0o600, flush: true });
    try {
      // A link never overwrites, so of two instances that start together, one makes the key for both.
      linkSync(draft, join(this.directory, `${number}.pem`));
    } catch (error) {
      if (codeOf(error) !== 'EEXIST') throw error;
    } finally {
      rmSync(draft);
    }
    this.keys(true);
  }

  private find(id: string): SigningKey | undefined {
    const hasId = (key: SigningKey): boolean => key.id === id;
    return this.keys().find(hasId) ?? this.keys(true).find(hasId);
  }

  private keys(rescan = Date.now() - this.scannedAt > RESCAN_MS): SigningKey[] {
    if (rescan && existsSync(this.directory)) {
      for (const file of readdirSync(this.directory)) {
        if (KEY_FILE.test(file) && !this.byFile.has(file)) this.byFile.set(file, this.read(file));
      }
      this.scannedAt = Date.now();
    }
    return [...this.byFile.values()].sort((a, b) => a.number - b.number);
  }

  private read(file: string): SigningKey {
    try {
      const privateKey = createPrivateKey(readFileSync(join(this.directory, file)));
      if (privateKey.asymmetricKeyType !== 'ed25519') throw new Error('another kind of key');
      const publicKey = createPublicKey(privateKey);
      return { id: keyIdOf(publicKey), number: parseInt(file, 10), privateKey, publicKey };
    } catch {
      throw new SetupError(`${file} in SIGNING_KEYS_DIR must be a readable Ed25519 private key in PEM form.`);
    }
  }
}

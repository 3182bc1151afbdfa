import type { JWTPayload } from 'jose';
import type { Config } from '../../platform/config/config.js';
import { isUuid } from '../../platform/http/fields.js';
import { isStorableText } from '../../platform/text.js';
import { type Caller, PERMISSIONS } from '../caller.js';
import { invalidCredentials } from '../credentials.js';

type ClaimNames = Pick<Config, 'OIDC_ACCOUNT_CLAIM' | 'OIDC_PERMISSIONS_CLAIM' | 'OIDC_HOTELS_CLAIM'>;

const LONGEST_NAME = 255;

/** A provider's lists also hold roles and groups of other applications. Those grant nothing, and are no fault. */
export function callerFromClaims(claims: JWTPayload, names: ClaimNames): Caller {
  const account = nameIn(claims, names.OIDC_ACCOUNT_CLAIM);
  const granted = listIn(claims, names.OIDC_PERMISSIONS_CLAIM);
  const hotels = listIn(claims, names.OIDC_HOTELS_CLAIM).filter((id) => isUuid(id));
  return {
    credentialId: `oidc:${claims.sub === undefined ? account : nameIn(claims, 'sub')}`,
    account,
    permissions: PERMISSIONS.filter((permission) => granted.includes(permission)),
    hotelIds: [...new Set(hotels.map((id) => id.toLowerCase()))],
  };
}

/** `name` is a whole claim, which may have dots as a URL does, or else a path such as `realm_access.roles`. */
function claimAt(claims: JWTPayload, name: string): unknown {
  const path = Object.hasOwn(claims, name) ? [name] : name.split('.');
  return path.reduce<unknown>(
    (node, step) =>
      typeof node === 'object' && node !== null && Object.hasOwn(node, step)
        ? (node as Record<string, unknown>)[step]
        : undefined,
    claims,
  );
}

function nameIn(claims: JWTPayload, claim: string): string {
  const name = claimAt(claims, claim);
  if (typeof name === 'string' && name.trim() && name.length <= LONGEST_NAME && isStorableText(name))
    return name;
  throw invalidCredentials(`The token's claim "${claim}" must be a text of 1 to ${LONGEST_NAME} characters`);
}

function listIn(claims: JWTPayload, claim: string): string[] {
  const list = claimAt(claims, claim) ?? [];
  if (typeof list === 'string') return list.split(/[\s,]+/);
  if (Array.isArray(list) && list.every((item) => typeof item === 'string')) return list;
  throw invalidCredentials(`The token's claim "${claim}" must be a text or a list of texts`);
}

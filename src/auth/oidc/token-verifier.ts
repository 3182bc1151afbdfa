import { createRemoteJWKSet, errors, type JWTPayload, jwtVerify } from 'jose';
import type { JWTVerifyGetKey, JWTVerifyOptions, RemoteJWKSet } from 'jose';
import { ApiError } from '../../platform/errors/errors.js';
import { invalidCredentials } from '../credentials.js';

/** No HMAC: its secret would be the public key. */
const ALGORITHMS = ['RS', 'PS', 'ES']
  .flatMap((family) => [256, 384, 512].map((bits) => `${family}${bits}`))
  .concat('EdDSA', 'Ed25519');

const CLOCK_TOLERANCE_SECONDS = 5;
const KEY_SET_TIMES = { timeoutDuration: 5000, cooldownDuration: 2000, cacheMaxAge: 300_000 };

/** Not a 401: the token may be good, and a client must not throw it away. */
class IdentityProviderUnavailable extends ApiError {
  constructor(cause: unknown) {
    const message = "The identity provider's keys cannot be read. Try again shortly.";
    super(503, 'identity_provider_unavailable', message, undefined, { 'retry-after': '5' });
    this.cause = cause;
  }
}

/** Checks a token's signature, issuer, audience and times. */
export class TokenVerifier {
  private readonly keySet: RemoteJWKSet;
  private readonly checks: JWTVerifyOptions;

  constructor(jwksUrl: string, issuer: string, audience: string) {
    this.keySet = createRemoteJWKSet(new URL(jwksUrl), KEY_SET_TIMES);
    this.checks = {
      issuer,
      audience,
      algorithms: ALGORITHMS,
      requiredClaims: ['exp'],
      clockTolerance: CLOCK_TOLERANCE_SECONDS,
    };
  }

  async claimsOf(token: string): Promise<JWTPayload> {
    try {
      return await this.verify(token);
    } catch (error) {
      throw error instanceof IdentityProviderUnavailable ? error : invalidCredentials(reasonFor(error));
    }
  }

  private async verify(token: string): Promise<JWTPayload> {
    try {
      return (await jwtVerify(token, this.keyFor, this.checks)).payload;
    } catch (error) {
      // A token that names no key may be of any that the provider lists.
      if (!(error instanceof errors.JWKSMultipleMatchingKeys)) throw error;
      for await (const key of error) {
        try {
          return (await jwtVerify(token, key, this.checks)).payload;
        } catch (refusal) {
          if (!(refusal instanceof errors.JWSSignatureVerificationFailed)) throw refusal;
        }
      }
      throw error;
    }
  }

  private readonly keyFor: JWTVerifyGetKey = (header, token) =>
    this.keySet(header, token).catch((error: unknown) => {
      const wasRead =
        error instanceof errors.JWKSNoMatchingKey || error instanceof errors.JWKSMultipleMatchingKeys;
      throw wasRead ? error : new IdentityProviderUnavailable(error);
    });
}

function reasonFor(error: unknown): string {
  if (error instanceof errors.JWTExpired) return 'The token has expired';
  if (error instanceof errors.JWTClaimValidationFailed)
    return `The token's claim "${error.claim}" is ${error.reason === 'missing' ? 'missing' : 'not accepted'}`;
  return "The token is malformed, or is not signed with one of the identity provider's keys";
}

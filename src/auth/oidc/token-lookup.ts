import { Inject, Injectable } from '@nestjs/common';
import { type Config, CONFIG } from '../../platform/config/config.js';
import { Database } from '../../platform/database/database.js';
import { NO_SCOPE } from '../../platform/database/transaction.js';
import type { Caller } from '../caller.js';
import { callerFromClaims } from './claims.js';
import { TokenVerifier } from './token-verifier.js';

const JWT = /^ey[\w-]+\.[\w-]*\.[\w-]*$/;

/** Finds the caller behind an OIDC bearer token. */
@Injectable()
export class TokenLookup {
  private readonly verifier?: TokenVerifier;

  constructor(
    @Inject(CONFIG) private readonly config: Config,
    private readonly database: Database,
  ) {
    const { OIDC_JWKS_URL, OIDC_ISSUER, OIDC_AUDIENCE } = config;
    if (OIDC_JWKS_URL && OIDC_ISSUER && OIDC_AUDIENCE)
      this.verifier = new TokenVerifier(OIDC_JWKS_URL, OIDC_ISSUER, OIDC_AUDIENCE);
  }

  /** Undefined when the credential is no token, or OIDC is off. A bad token is a 401 that says why. */
  async callerFor(credential: string): Promise<Caller | undefined> {
    if (!this.verifier || !JWT.test(credential)) return undefined;
    const caller = callerFromClaims(await this.verifier.claimsOf(credential), this.config);
    // The provider does not know which hotels exist.
    const hotels = await this.database.query<{ id: string }>(
      NO_SCOPE,
      `SELECT id FROM hotels WHERE id = ANY ($1)`,
      [caller.hotelIds],
    );
    return { ...caller, hotelIds: hotels.map(({ id }) => id) };
  }
}

import { type CanActivate, type ExecutionContext, Inject, Injectable } from '@nestjs/common';
import { credentialOf, invalidCredentials } from '../../auth/credentials.js';
import { type Config, CONFIG } from '../../platform/config/config.js';
import { forbidden } from '../../platform/errors/errors.js';
import { sha256Hex } from '../../platform/hashing.js';

/** A scraper has a token of its own: it opens nothing else, and is checked without the database. */
@Injectable()
export class MetricsGuard implements CanActivate {
  constructor(@Inject(CONFIG) private readonly config: Config) {}

  canActivate(context: ExecutionContext): boolean {
    const { METRICS_TOKEN, AGENTBUS_PROFILE } = this.config;
    if (METRICS_TOKEN === undefined) {
      if (AGENTBUS_PROFILE === 'local') return true;
      throw forbidden('The production profile serves metrics only once METRICS_TOKEN is set');
    }
    // Comparing hashes keeps the time taken from telling how much of a guess was right.
    if (sha256Hex(credentialOf(context.switchToHttp().getRequest())) === sha256Hex(METRICS_TOKEN))
      return true;
    throw invalidCredentials('Metrics need METRICS_TOKEN, not an API key');
  }
}

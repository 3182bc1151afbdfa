import { Module } from '@nestjs/common';
import { type Config, CONFIG } from '../platform/config/config.js';
import { ApiKeysController } from './api-keys.controller.js';
import { ApiKeysService } from './api-keys.service.js';
import { KeyLookup } from './key-lookup.js';
import { TokenLookup } from './oidc/token-lookup.js';
import { RateLimiter } from './rate-limiter.js';

@Module({
  controllers: [ApiKeysController],
  providers: [
    ApiKeysService,
    KeyLookup,
    TokenLookup,
    {
      provide: RateLimiter,
      inject: [CONFIG],
      useFactory: (config: Config) => new RateLimiter(config.RATE_LIMIT_PER_MINUTE),
    },
  ],
  exports: [KeyLookup, TokenLookup, RateLimiter],
})
export class AuthModule {}

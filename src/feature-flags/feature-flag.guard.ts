import {
  type CanActivate,
  type CustomDecorator,
  type ExecutionContext,
  Inject,
  Injectable,
  SetMetadata,
} from '@nestjs/common';
import { type Config, CONFIG } from '../platform/config/config.js';
import { notFound } from '../platform/errors/errors.js';
import { routeMetadata, type RouteTarget } from '../platform/http/route-metadata.js';

export type FeatureFlag = 'ENABLE_EML_REPLAY' | 'ENABLE_CLIENT_DATA';

const FEATURE = Symbol('Feature');

/** With the flag off, the route answers like an unknown one and leaves the served OpenAPI. */
export function RequiresFeature(flag: FeatureFlag): CustomDecorator<symbol> {
  return SetMetadata(FEATURE, flag);
}

export function featureOf(route: RouteTarget): FeatureFlag | undefined {
  return routeMetadata(FEATURE, route);
}

@Injectable()
export class FeatureFlagGuard implements CanActivate {
  constructor(@Inject(CONFIG) private readonly config: Config) {}

  canActivate(context: ExecutionContext): boolean {
    const flag = featureOf(context);
    if (flag && !this.config[flag]) throw notFound('Route');
    return true;
  }
}

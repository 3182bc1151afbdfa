import type { ExecutionContext } from '@nestjs/common';

export type RouteTarget = Pick<ExecutionContext, 'getHandler' | 'getClass'>;

/** A route's own value, or else its controller's. */
export function routeMetadata<Value>(key: symbol, route: RouteTarget): Value | undefined {
  return (Reflect.getMetadata(key, route.getHandler()) ?? Reflect.getMetadata(key, route.getClass())) as
    Value | undefined;
}

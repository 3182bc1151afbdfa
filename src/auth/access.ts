import { type CustomDecorator, SetMetadata } from '@nestjs/common';
import { routeMetadata, type RouteTarget } from '../platform/http/route-metadata.js';
import type { Permission } from './caller.js';

export interface KeyRule {
  /** Without one, any valid key will do. */
  permission?: Permission;
  /** `optional` picks a hotel where the request or the key names one, and otherwise goes on without. */
  hotel?: 'required' | 'optional';
}

export type AccessRule = KeyRule | 'public';

const ACCESS = Symbol('Access');

/** Every route declares this, itself or through its controller. It feeds the guards and OpenAPI alike. */
export function Access(rule: AccessRule): CustomDecorator<symbol> {
  return SetMetadata(ACCESS, rule);
}

export function accessRuleOf(route: RouteTarget): AccessRule | undefined {
  return routeMetadata(ACCESS, route);
}

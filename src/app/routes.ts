import type { INestApplication, Type } from '@nestjs/common';
import { DiscoveryService, MetadataScanner } from '@nestjs/core';
import type { RouteTarget } from '../platform/http/route-metadata.js';

export interface Route extends RouteTarget {
  operationId: string;
}

export function operationIdOf(controller: string, method: string): string {
  return `${controller.replace(/Controller$/, '')}_${method}`;
}

/** Every handler of every controller. */
export function routesOf(app: INestApplication): Route[] {
  return app
    .get(DiscoveryService)
    .getControllers()
    .flatMap(({ metatype }) => {
      const controller = metatype as Type;
      const prototype = controller.prototype as Record<string, () => unknown>;
      return new MetadataScanner()
        .getAllMethodNames(prototype)
        .map((method) => ({
          operationId: operationIdOf(controller.name, method),
          getClass: <T>() => controller as Type<T>,
          getHandler: () => prototype[method] as () => unknown,
        }))
        .filter((route) => Reflect.hasMetadata('method', route.getHandler()));
    });
}

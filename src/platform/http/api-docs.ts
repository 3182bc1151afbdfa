import { applyDecorators, type Type } from '@nestjs/common';
import { ApiExtraModels, ApiResponse, getSchemaPath } from '@nestjs/swagger';

export type ErrorCodes = Record<number, string[]>;
export type RouteDecorator = MethodDecorator & ClassDecorator;

const ERROR_CODES = Symbol('ErrorCodes');

interface DataOptions {
  status?: number;
  description?: string;
  /** The class of `meta`, for a paged list. */
  meta?: Type<object>;
}

/** Documents a `{data}` answer; `[Dto]` is a list. */
export function ApiData(dto: Type<object> | [Type<object>], options: DataOptions = {}): RouteDecorator {
  const { status = 200, description = 'Success', meta } = options;
  const item = Array.isArray(dto) ? dto[0] : dto;
  const reference = { $ref: getSchemaPath(item) };
  const properties = {
    data: Array.isArray(dto) ? { type: 'array', items: reference } : reference,
    ...(meta && { meta: { $ref: getSchemaPath(meta) } }),
  };
  return applyDecorators(
    ApiExtraModels(item, ...(meta ? [meta] : [])),
    ApiResponse({
      status,
      description,
      schema: { type: 'object', required: Object.keys(properties), properties },
    }),
  );
}

/** Documents a route's or a controller's own error codes, by status. Those of access and validation are added for it. */
export function ApiErrors(codes: ErrorCodes): RouteDecorator {
  return (target: object, _key?: string | symbol, descriptor?: PropertyDescriptor) => {
    const holder = (descriptor?.value ?? target) as object;
    Reflect.defineMetadata(ERROR_CODES, [...errorCodesOf(holder), codes], holder);
  };
}

export function errorCodesOf(holder: object): ErrorCodes[] {
  return (Reflect.getMetadata(ERROR_CODES, holder) as ErrorCodes[] | undefined) ?? [];
}

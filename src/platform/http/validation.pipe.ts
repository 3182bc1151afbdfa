import { type ArgumentMetadata, Injectable, type PipeTransform, type Type } from '@nestjs/common';
import { validateSync } from 'class-validator';
import { type FieldFault, validationError } from '../errors/errors.js';
import { isRecord } from '../json.js';
import { type FieldShape, fieldsOf, isUuid } from './fields.js';

const MOST_FAULTS = 20;

/**
 * Checks a body, query or set of path parameters against a class of `fields.ts` decorators.
 * Nest's own pipe copies values deeply and drops keys such as `constructor`; this one leaves values untouched.
 */
@Injectable()
export class ValidationPipe implements PipeTransform {
  transform(value: unknown, { type, metatype }: ArgumentMetadata): unknown {
    if (type === 'custom' || !metatype || !fieldsOf(metatype as Type<object>)) return value;
    return validated(metatype as Type<object>, value === undefined ? {} : value, type !== 'body');
  }
}

export function validated<Dto extends object>(type: Type<Dto>, value: unknown, fromText = false): Dto {
  if (!isRecord(value))
    throw validationError({ path: '', code: 'isObject', message: 'The body must be a JSON object' });
  const faults: FieldFault[] = [];
  const dto = build(type, value, '', fromText, faults);
  if (faults.length > 0) throw validationError(...faults.slice(0, MOST_FAULTS));
  return dto;
}

export function uuidParam(name: string, value: unknown): string {
  if (isUuid(value)) return value.toLowerCase();
  throw validationError({ path: name, code: 'isUuid', message: `${name} must be a UUID` });
}

/** For `@Param('id', UuidPipe)`. */
@Injectable()
export class UuidPipe implements PipeTransform {
  transform(value: unknown, { data }: ArgumentMetadata): string {
    return uuidParam(data ?? 'id', value);
  }
}

function build<Dto extends object>(
  type: Type<Dto>,
  given: Record<string, unknown>,
  prefix: string,
  fromText: boolean,
  faults: FieldFault[],
): Dto {
  const fields = fieldsOf(type) ?? new Map<string, FieldShape>();
  const fault = (name: string, code: string, message: string): void =>
    void faults.push({ path: prefix + name, code, message: prefix + message });

  for (const name of Object.keys(given)) {
    if (faults.length < MOST_FAULTS && !fields.has(name)) {
      fault(name.slice(0, 80), 'unknownField', `${name.slice(0, 80)} is not a known field`);
    }
  }

  const dto = new type() as Record<string, unknown>;
  for (const [name, shape] of fields) {
    const value = Object.hasOwn(given, name) ? given[name] : shape.default;
    if (value !== undefined) dto[name] = fromText ? convert(value, shape) : value;
    else if (shape.required) fault(name, 'required', `${name} is required`);
  }

  const errors = validateSync(dto, { stopAtFirstError: true, forbidUnknownValues: false });
  for (const { property, constraints } of errors) {
    for (const [code, message] of Object.entries(constraints ?? {})) fault(property, code, message);
  }

  for (const [name, { nested }] of fields) {
    const value = dto[name];
    if (!nested || !value || errors.some((error) => error.property === name)) continue;
    const child = (item: unknown, path: string): object =>
      build(nested(), item as Record<string, unknown>, `${prefix}${path}.`, false, faults);
    dto[name] = Array.isArray(value)
      ? value.map((item, index) => child(item, `${name}.${index}`))
      : child(value, name);
  }
  return dto as Dto;
}

/** In a query, a list is a repeated parameter or values joined by commas. */
function convert(value: unknown, { fromText, list }: FieldShape): unknown {
  const one = (item: unknown): unknown => (typeof item === 'string' && fromText ? fromText(item) : item);
  if (!list) return one(value);
  return [value]
    .flat()
    .flatMap((item: unknown) => (typeof item === 'string' ? item.split(',').filter(Boolean) : item))
    .map(one);
}

// One decorator for each field of a request feeds both class-validator and OpenAPI.
import { applyDecorators, type Type } from '@nestjs/common';
import { ApiProperty, type ApiPropertyOptions } from '@nestjs/swagger';
import * as is from 'class-validator';
import { isStorableText } from '../text.js';

export interface FieldOptions {
  description?: string;
  example?: unknown;
  optional?: boolean;
  nullable?: boolean;
  /** Taken when the field is absent. */
  default?: unknown;
  /** The field is an array of such values. */
  list?: { min?: number; max: number };
}

export interface FieldShape {
  required: boolean;
  default?: unknown;
  /** Turns a query string's text into the field's type. Text that does not fit is left for the checks to refuse. */
  fromText?: (text: string) => unknown;
  nested?: () => Type<object>;
  list?: boolean;
}

const SHAPES = Symbol('FieldShapes');

/** Undefined for a class that declares no request field. Inherited fields count. */
export function fieldsOf(type: Type<object>): Map<string, FieldShape> | undefined {
  return Reflect.getMetadata(SHAPES, type.prototype as object) as Map<string, FieldShape> | undefined;
}

type Checks = (each: is.ValidationOptions) => PropertyDecorator[];

function field(
  options: FieldOptions,
  schema: object,
  checks: Checks,
  shape: Partial<FieldShape> = {},
): PropertyDecorator {
  const { description, example, nullable, list } = options;
  const required = !options.optional && options.default === undefined;
  const register: PropertyDecorator = (target, key) => {
    const fields = new Map(Reflect.getMetadata(SHAPES, target) as Map<string, FieldShape> | undefined);
    fields.set(String(key), { ...shape, required, default: options.default, list: list !== undefined });
    Reflect.defineMetadata(SHAPES, fields, target);
  };
  const listSchema = list && { isArray: true, minItems: list.min, maxItems: list.max };
  const documented = {
    ...schema,
    ...listSchema,
    description,
    example,
    nullable,
    required,
    default: options.default,
  };
  return applyDecorators(
    register,
    ApiProperty(withoutUndefined(documented)),
    is.ValidateIf((_object, value) => value !== undefined && !(nullable && value === null)),
    ...(list ? [is.IsArray(), is.ArrayMinSize(list.min ?? 0), is.ArrayMaxSize(list.max)] : []),
    ...checks({ each: list !== undefined }),
  );
}

function withoutUndefined(schema: object): ApiPropertyOptions {
  return Object.fromEntries(Object.entries(schema).filter(([, value]) => value !== undefined));
}

/** A further check on a field. `message` completes "FIELD …". */
export function Satisfies(
  code: string,
  message: string,
  test: (value: unknown) => boolean,
  each?: is.ValidationOptions,
): PropertyDecorator {
  return is.ValidateBy(
    { name: code, validator: { validate: test, defaultMessage: () => `$property ${message}` } },
    each,
  );
}

interface TextOptions extends FieldOptions {
  minLength?: number;
  maxLength?: number;
  pattern?: RegExp;
  /** Allows NUL and lone surrogates, which only a `json` or `bytea` column can keep. */
  anyText?: boolean;
}

export function TextField(options: TextOptions = {}): PropertyDecorator {
  const { minLength = 1, maxLength = 200, pattern, anyText } = options;
  const fits = (value: unknown): boolean => {
    const text = String(value);
    const characters =
      text.length > maxLength && text.length <= 2 * maxLength ? [...text].length : text.length;
    return characters >= minLength && characters <= maxLength;
  };
  return field(options, { type: String, minLength, maxLength, pattern: pattern?.source }, (each) => [
    is.IsString(each),
    Satisfies(
      'length',
      `must have ${minLength} to ${maxLength} characters`,
      (v) => typeof v !== 'string' || fits(v),
      each,
    ),
    ...(anyText
      ? []
      : [Satisfies('storableText', 'must not contain NUL or a lone surrogate', isStorableText, each)]),
    ...(pattern ? [is.Matches(pattern, each)] : []),
  ]);
}

export function IntegerField(options: FieldOptions & { min: number; max?: number }): PropertyDecorator {
  const { min, max = Number.MAX_SAFE_INTEGER } = options;
  return field(
    options,
    { type: 'integer', minimum: min, maximum: options.max },
    (each) => [is.IsInt(each), is.Min(min, each), is.Max(max, each)],
    { fromText: (text) => (/^-?\d+$/.test(text) ? Number(text) : text) },
  );
}

export function BooleanField(options: FieldOptions = {}): PropertyDecorator {
  return field(options, { type: Boolean }, (each) => [is.IsBoolean(each)], {
    fromText: (text) => (/^(true|1)$/.test(text) ? true : /^(false|0)$/.test(text) ? false : text),
  });
}

export function EnumField(values: readonly string[], options: FieldOptions = {}): PropertyDecorator {
  return field(options, { type: String, enum: [...values] }, (each) => [is.IsIn(values, each)]);
}

export function isUuid(value: unknown): value is string {
  return typeof value === 'string' && /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i.test(value);
}

export function UuidField(options: FieldOptions = {}): PropertyDecorator {
  return field(options, { type: String, format: 'uuid' }, (each) => [
    Satisfies('isUuid', 'must be a UUID', isUuid, each),
  ]);
}

export function TimeField(options: FieldOptions = {}): PropertyDecorator {
  const isTime = (value: unknown): boolean =>
    is.isISO8601(value, { strict: true }) &&
    /^[1-9]\d{3}-\d\d-\d\d/.test(String(value)) &&
    !isNaN(Date.parse(String(value)));
  return field(options, { type: String, format: 'date-time' }, (each) => [
    Satisfies('isTime', 'must be an ISO 8601 time', isTime, each),
  ]);
}

/** Any JSON object, passed on untouched. */
export function ObjectField(options: FieldOptions = {}): PropertyDecorator {
  return field(options, { type: Object, additionalProperties: true }, (each) => [is.IsObject(each)]);
}

/** The OpenAPI schema of any JSON value. */
export const ANY_JSON = {
  nullable: true,
  oneOf: [
    ...['object', 'string', 'number', 'boolean'].map((type) => ({ type })),
    { type: 'array', items: {} },
  ],
};

/** Any JSON value, null included, passed on untouched. */
export function JsonField(options: FieldOptions = {}): PropertyDecorator {
  return field({ ...options, nullable: true }, ANY_JSON, () => []);
}

export function NestedField(type: () => Type<object>, options: FieldOptions = {}): PropertyDecorator {
  // Swagger takes a function for a lazy type only when it is named `type`.
  return field(options, { type: () => type() }, (each) => [is.IsObject(each)], { nested: type });
}

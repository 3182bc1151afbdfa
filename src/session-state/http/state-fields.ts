import { ApiProperty } from '@nestjs/swagger';
import { type FieldOptions, TextField } from '../../platform/http/fields.js';

const DOTTED_NAME = /^[a-z][a-z0-9_]*(?:\.[a-z][a-z0-9_]*)*$/;

/** The most items that a list in a request may have. */
export const LONGEST_LIST = 10_000;

/** Swagger UI fills examples in, which for an optional filter would hide rows. */
function withExample(example: string, options: FieldOptions): FieldOptions {
  return options.optional ? options : { example, ...options };
}

export function NamespaceField(options: FieldOptions = {}): PropertyDecorator {
  return TextField({ maxLength: 128, pattern: DOTTED_NAME, ...withExample('quest_flags', options) });
}

export function SlotField(options: FieldOptions = {}): PropertyDecorator {
  return TextField({ maxLength: 256, ...withExample('companion', options) });
}

export function BranchField(options: FieldOptions = {}): PropertyDecorator {
  return TextField({ maxLength: 256, ...withExample('main', options) });
}

/** Ids are opaque, so any text is well formed. */
export function IdField(options: FieldOptions = {}): PropertyDecorator {
  return TextField({ maxLength: 1024, ...options });
}

export function ApiNullableText(description?: string): PropertyDecorator {
  return ApiProperty({ type: String, nullable: true, description });
}

export function ApiInteger(example: number, description?: string): PropertyDecorator {
  return ApiProperty({ type: 'integer', example, description });
}

export function ApiTime({ nullable = false } = {}): PropertyDecorator {
  return ApiProperty({ type: 'integer', nullable, description: 'Unix milliseconds', example: 1767225600000 });
}

export function ApiValue({ required = true } = {}): PropertyDecorator {
  const scalars = ['object', 'string', 'number', 'boolean'].map((type) => ({ type }));
  return ApiProperty({
    oneOf: [...scalars, { type: 'array', items: {} }],
    nullable: true,
    required,
    description: 'Any JSON value; null when not present',
    example: { mood: 'ally' },
  });
}

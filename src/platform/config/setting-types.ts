// Messages say what a value must be and never repeat it, because it may be a secret.
import { z } from 'zod';

export function wholeNumber(min: number, max: number): z.ZodType<number, string> {
  const message = `must be a whole number from ${min} to ${max}`;
  return z
    .string()
    .regex(/^\d+$/, message)
    .transform(Number)
    .pipe(z.number().min(min, message).max(max, message));
}

export function flag(): z.ZodType<boolean, string> {
  return z.stringbool({ error: 'must be true or false' });
}

export function oneOf<const Values extends readonly [string, ...string[]]>(
  ...values: Values
): z.ZodType<Values[number], string> {
  return z.enum(values, { error: `must be one of ${values.join(', ')}` });
}

export function httpUrl(): z.ZodType<string, string> {
  return z.url({ protocol: /^https?$/, error: 'must be an http:// or https:// URL' });
}

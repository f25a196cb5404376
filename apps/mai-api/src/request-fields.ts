import { fields } from '@holdpoint/api';
import { z } from 'zod';

// Workers are written in many languages, some of which send every number as a string and every absent value as null.

const DIGITS = /^\d{1,15}$/;

/** A whole number, or its digits. */
export function whole({ min, max }: { min: number; max: number }) {
  const error = `Must be a whole number from ${min} to ${max}.`;
  const number = z.int({ error }).min(min, { error }).max(max, { error });
  return z.union([number, z.string().regex(DIGITS, { error }).transform(Number).pipe(number)], { error });
}

export const id = whole({ min: 0, max: Number.MAX_SAFE_INTEGER });

/** In a query string, where all is text. */
export const queryId = z.string({ error: 'Must be given once, in digits.' }).regex(DIGITS, 'Must be a whole number.');

export function optional<Schema extends z.ZodType>(schema: Schema) {
  return schema.nullish().transform((value) => value ?? undefined);
}

export const flag = z
  .union([z.boolean(), z.literal([0, 1]), z.enum(['0', '1'])], { error: 'Must be 0, 1, "0", "1" or a boolean.' })
  .transform((value) => Number(value) === 1);

/** A refusal lists the accepted values. */
export function oneOf<const Value extends string>(values: readonly Value[]) {
  return z.enum(values, { error: `Must be one of ${values.map((value) => value || '""').join(', ')}.` });
}

export const holding = { task_id: id, claim_token: fields.opaque };

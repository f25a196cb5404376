import { z } from 'zod';

// Outside programs and models may send every number as a string and every absent value as null.

export const DIGITS = /^\d{1,15}$/;

/** A whole number, or its digits. */
export function whole({ min, max }: { min: number; max: number }) {
  const error = `Must be a whole number from ${min} to ${max}.`;
  const number = z.int({ error }).min(min, { error }).max(max, { error });
  return z.union([number, z.string().regex(DIGITS, { error }).transform(Number).pipe(number)], { error });
}

export const id = whole({ min: 0, max: Number.MAX_SAFE_INTEGER });

export function optional<Schema extends z.ZodType>(schema: Schema) {
  return schema.nullish().transform((value) => value ?? undefined);
}

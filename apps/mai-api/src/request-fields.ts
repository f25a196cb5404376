import { fields, looseFields } from '@holdpoint/api';
import { z } from 'zod';

export const { id, optional, whole } = looseFields;

/** In a query string, where all is text. */
export const queryId = z
  .string({ error: 'Must be given once, in digits.' })
  .regex(looseFields.DIGITS, 'Must be a whole number.');

export const flag = z
  .union([z.boolean(), z.literal([0, 1]), z.enum(['0', '1'])], { error: 'Must be 0, 1, "0", "1" or a boolean.' })
  .transform((value) => Number(value) === 1);

/** A refusal lists the accepted values. */
export function oneOf<const Value extends string>(values: readonly Value[]) {
  return z.enum(values, { error: `Must be one of ${values.map((value) => value || '""').join(', ')}.` });
}

export const holding = { task_id: id, claim_token: fields.opaque };

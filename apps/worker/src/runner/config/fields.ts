import { homedir } from 'node:os';
import { isAbsolute, join, relative, resolve } from 'node:path';
import ms, { type StringValue } from 'ms';
import * as z from 'zod';

/** A timer cannot wait longer than 24 days. */
const LONGEST_MS = ms('7d');
const DURATION_ADVICE = 'give a time with its unit, such as "90s", "10m" or "2h", of at most 7 days';

export const text = z.string().trim().min(1, 'it is empty');

/** In milliseconds. A bare number is refused, since it could mean seconds or minutes. */
export const duration = z
  .string(DURATION_ADVICE)
  .trim()
  .regex(/[a-z]$/i, { error: DURATION_ADVICE, abort: true })
  .transform((given) => ms(given as StringValue))
  .refine((length) => length > 0 && length <= LONGEST_MS, DURATION_ADVICE);

export const path = text
  .transform((given) => given.replace(/^~(?=\/|$)/, homedir()))
  .refine(isAbsolute, 'give a whole path, starting with / or ~/')
  .transform((given) => resolve(given));

export const isInside = (folder: string, inner: string) => !/^\.\.(\/|$)/.test(relative(folder, inner));

/** As it is spelled from the home folder. */
export const pathInHome = path
  .refine((given) => given !== homedir() && isInside(homedir(), given), 'give a path in your home folder, like ~/.npm')
  .transform((given) => relative(homedir(), given));

export const pathInCheckout = text.refine(
  (given) => !isAbsolute(given) && !/^(\.\.?|\.git)(\/|$)/i.test(join(given)),
  'give a path inside the checkout, like .env.test',
);

const variableName = z.string().regex(/^[A-Za-z_]\w*$/, 'that is not the name of a variable');

export const environment = {
  env: z.record(variableName, z.union([z.string(), z.number(), z.boolean()]).transform(String)).default({}),
  /** Variables to hand on from the runner's own environment. */
  pass_env: z.array(variableName).default([]),
};

export const branchName = text.regex(
  /^(?![-/])(?!.*(\.\.|\/\/|@\{|[/.]$))[^\s~^:?*[\\]+$/,
  'that is not a branch name',
);

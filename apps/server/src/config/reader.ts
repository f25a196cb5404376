import { OperatorError } from '@holdpoint/store';
import { z } from 'zod';

export interface Flags {
  data?: string;
  port?: string;
  host?: string;
}

export type Read = ReturnType<typeof reader>;

/** A flag wins over its variable, and a blank variable is unset. An error never repeats a value: it may be a secret. */
export function reader(flags: Flags, env: NodeJS.ProcessEnv) {
  return <Value>(variable: string, schema: z.ZodType<Value, string>, expected: string, flag?: keyof Flags) => {
    const given = flag && flags[flag];
    const text = (given ?? env[variable])?.trim();
    if (!text && given === undefined) return undefined;
    const result = schema.safeParse(text || undefined);
    if (result.success) return result.data;
    throw new OperatorError(`Set ${given === undefined ? variable : `--${flag}`} to ${expected}.`);
  };
}

export const oneOf = <const Word extends string>(...words: Word[]) => z.string().toLowerCase().pipe(z.enum(words));

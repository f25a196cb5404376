import { InvalidRepository, parseBranch, parseRepository } from '@holdpoint/git-remote';
import { z } from 'zod';

const parsedWith = <Parsed>(parse: (text: string) => Parsed) =>
  z
    .string()
    .max(2000)
    .transform((text, context) => {
      try {
        return parse(text);
      } catch (error) {
        if (!(error instanceof InvalidRepository)) throw error;
        context.addIssue(error.message);
        return z.NEVER;
      }
    });

export const repo = parsedWith(parseRepository);
export const branch = parsedWith(parseBranch);

/** Empty for none. It goes into an HTTP header. */
export const token = z
  .string()
  .trim()
  .regex(/^[!-~]{0,1000}$/, 'Must be the token alone, with no spaces or line breaks.');

import { z } from 'zod';
import { PROVIDERS, type Provider } from './providers.ts';

/** Without the quotes and invisible characters that come along from a web page or a code sample. */
const pasted = () =>
  z
    .string()
    .max(2000)
    .overwrite((text) => text.replace(/\p{Cf}/gu, '').replace(/^[\s"'`“”‘’<]+|[\s"'`“”‘’>]+$/g, ''));

/** It goes into a header. Empty for none. */
export const token = pasted()
  .overwrite((text) => text.replace(/^Bearer\s+/i, ''))
  .regex(/^[!-~]{0,1000}$/, 'Must be the token alone, with no spaces or line breaks.');

/** For Gemini it goes into the path. */
export const model = pasted().regex(/^[\w.:/@+~-]{1,200}$/, "Must be the model's id as the provider spells it.");

/** Empty for the provider's own. One that holds a password or a key is refused, since it is stored and shown as it is. */
export const baseUrl = pasted()
  .overwrite((text) => (text === '' || text.includes('://') ? text : `https://${text}`))
  .refine(
    (text) => text === '' || (/^https?:\/\/[^\s@?#]+$/i.test(text) && URL.canParse(text)),
    'Must be an address like https://api.example.com/v1, with no password, key or query in it.',
  );

const OPERATION = /\/(?:chat\/completions|messages|models\/[^/]+:\w*generateContent)$/i;

/** One spelling for each address. Providers' manuals show whole request URLs and bare hosts, and people paste both. */
export function baseUrlFor(provider: Provider, given: z.infer<typeof baseUrl>): string {
  const usual = new URL(PROVIDERS[provider].baseUrl);
  const { origin, pathname } = given ? new URL(given) : usual;
  const path = pathname.replace(/\/+$/, '').replace(OPERATION, '');
  // Only OpenAI-compatible servers differ in where their API is.
  const isPathKnown = provider !== 'openai-compatible' || origin === usual.origin;
  return origin + (path === '' && isPathKnown ? usual.pathname : path);
}

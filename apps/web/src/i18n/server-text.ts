import { recogniser } from './recognise.ts';
import { serverTranslations } from './translations.ts';

const recognise = recogniser(serverTranslations);

/**
 * The server speaks English to all its callers, and threads keep its words for good. So the page recognises the
 * sentences that people commonly meet, which `server-texts.json` lists, and leaves any other as it is.
 */
export function serverText(text: string): string {
  return recognise(text) ?? text;
}

import { language } from './language.ts';
import { recogniser } from './recognise.ts';

// Apart from the other Russian, so that it comes only with the pages that import this.
const russian = language === 'ru' ? (await import('./mml-texts.json')).default : {};

const recognise = recogniser(Object.entries(russian), (value, name) => (name === 'phrase' ? mmlPhrase(value) : value));
const choices = new Intl.ListFormat(language, { type: 'disjunction' });

/**
 * A text of MML's checker or catalog, which speak English to agents and terminals too. It tries some hundreds of
 * patterns, so call it for what is shown, not for every diagnostic of a file.
 */
export function mmlText(text: string): string {
  return recognise(text) ?? text;
}

/** A part of a sentence, as `{phrase}` is in `mml-texts.json`: a listed text, or a choice such as "D2, D3 or D4". */
export function mmlPhrase(text: string): string {
  if (language === 'en') return text;
  return recognise(text) ?? choices.format(text.split(/, | or /));
}

/** Each language goes by its own name, so that a person finds theirs on a page that they cannot read. */
export const languages = { en: { label: 'English' }, ru: { label: 'Русский' } };

export type Language = keyof typeof languages;

/** Set by `public/appearance.js` before the app starts. It holds until the page is loaded anew. */
export const language: Language = globalThis.document?.documentElement.lang === 'ru' ? 'ru' : 'en';

/** For `Intl`: the browser's own variety of the language, since en-GB writes dates unlike en-US. */
export const locale = globalThis.navigator?.languages?.find((tag) => tag.startsWith(`${language}-`)) ?? language;

import { language } from './language.ts';

// Awaited here, so that every module that imports `t` may call it at once, even for a constant.
const russian = language === 'ru' ? await import('./russian.ts') : undefined;

export const translations = new Map(russian?.pageTexts);
export const serverTranslations = russian?.serverTexts ?? [];

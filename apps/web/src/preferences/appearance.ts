import { type Language, language } from '../i18n/language.ts';
import type { Preferences } from './preferences.ts';

// The browser keeps a copy of both choices, which `public/appearance.js` reads before the first paint.

export function applyTheme(theme: Preferences['theme']): void {
  localStorage.setItem('theme', theme);
  document.documentElement.dataset.theme = theme;
}

/** Another language takes a reload. The promise then never settles, so that nothing more shows in the old one. */
export async function applyLanguage(chosen: Language | null): Promise<void> {
  if (chosen === null) return;
  localStorage.setItem('language', chosen);
  if (chosen !== language) await new Promise(() => location.reload());
}

/** Leaves the browser as it was for whoever signs in next. */
export function forgetAppearance(): void {
  localStorage.removeItem('theme');
  localStorage.removeItem('language');
}

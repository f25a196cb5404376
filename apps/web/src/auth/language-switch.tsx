import { language, languages } from '../i18n/language.ts';
import { t } from '../i18n/t.ts';
import { applyLanguage } from '../preferences/appearance.ts';
import { Select } from '../ui/select.tsx';

/** For someone who is not in yet. It holds for this browser, until their own choice in Settings is known. */
export function LanguageSwitch() {
  return <Select aria-label={t('Language')} options={languages} value={language} onValueChange={applyLanguage} />;
}

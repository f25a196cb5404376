import { language, languages } from '../i18n/language.ts';
import { t } from '../i18n/t.ts';
import { ErrorNotice } from '../ui/notice.tsx';
import { Section } from '../ui/section.tsx';
import { Select } from '../ui/select.tsx';
import { applyLanguage } from './appearance.ts';
import { useChangePreferences, usePreferences } from './preferences.ts';

const themes = { system: { label: t('As the system') }, light: { label: t('Light') }, dark: { label: t('Dark') } };

export function AppearanceTab() {
  const { theme } = usePreferences();
  const change = useChangePreferences();

  return (
    <>
      <Section title={t('Language')} description={t('For every page. What people and machines wrote stays as it is.')}>
        <Select
          aria-label={t('Language')}
          options={languages}
          value={(change.isPending && change.variables.language) || language}
          onValueChange={(chosen) =>
            change.mutate({ language: chosen }, { onSuccess: () => void applyLanguage(chosen) })
          }
        />
      </Section>
      <Section title={t('Theme')} description={t('It holds in every browser in which you sign in.')}>
        <Select
          aria-label={t('Theme')}
          options={themes}
          value={theme}
          onValueChange={(theme) => change.mutate({ theme })}
        />
      </Section>
      <ErrorNotice error={change.error} />
    </>
  );
}

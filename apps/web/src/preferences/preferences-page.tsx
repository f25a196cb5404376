import { Outlet } from '@tanstack/react-router';
import { t } from '../i18n/t.ts';
import { Page, PageColumn } from '../ui/page.tsx';
import { TabLink, Tabs } from '../ui/tabs.tsx';

export function PreferencesPage() {
  return (
    <Page title={t('Settings')}>
      <Tabs label={t('Settings')}>
        <TabLink to="/settings" activeOptions={{ exact: true }}>
          {t('Appearance')}
        </TabLink>
        <TabLink to="/settings/personalization">{t('Personalization')}</TabLink>
        <TabLink to="/settings/ai">{t('AI Settings')}</TabLink>
        <TabLink to="/settings/workspace">{t('Workspace')}</TabLink>
        <TabLink to="/settings/notifications">{t('Notifications')}</TabLink>
      </Tabs>
      <PageColumn>
        <Outlet />
      </PageColumn>
    </Page>
  );
}

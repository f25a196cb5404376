import { useSuspenseQuery } from '@tanstack/react-query';
import { Outlet } from '@tanstack/react-router';
import { t } from '../i18n/t.ts';
import { pendingRequestsQuery } from '../requests/request.ts';
import { Page } from '../ui/page.tsx';
import { TabLink, Tabs } from '../ui/tabs.tsx';

export function AgentPage() {
  const pending = useSuspenseQuery(pendingRequestsQuery).data.length;

  return (
    <Page title={t('User-controlled AI Agent')}>
      <Tabs label={t('AI agent')}>
        <TabLink to="/agent" activeOptions={{ exact: true }}>
          {t('Agents')}
        </TabLink>
        <TabLink to="/agent/requests">
          {t('Requests')} {pending > 0 && <span className="text-accent">{pending}</span>}
        </TabLink>
        <TabLink to="/agent/relay">{t('Manual Relay')}</TabLink>
        <TabLink to="/agent/log">{t('Audit log')}</TabLink>
      </Tabs>
      <Outlet />
    </Page>
  );
}

import { useSuspenseQuery } from '@tanstack/react-query';
import { Outlet } from '@tanstack/react-router';
import { pendingRequestsQuery } from '../requests/request.ts';
import { Page } from '../ui/page.tsx';
import { TabLink, Tabs } from '../ui/tabs.tsx';

export function AgentPage() {
  const pending = useSuspenseQuery(pendingRequestsQuery).data.length;

  return (
    <Page title="User-controlled AI Agent">
      <Tabs label="AI agent">
        <TabLink to="/agent" activeOptions={{ exact: true }}>
          Agents
        </TabLink>
        <TabLink to="/agent/requests">Requests {pending > 0 && <span className="text-accent">{pending}</span>}</TabLink>
        <TabLink to="/agent/relay">Manual Relay</TabLink>
        <TabLink to="/agent/log">Audit log</TabLink>
      </Tabs>
      <Outlet />
    </Page>
  );
}

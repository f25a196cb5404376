import { useSuspenseInfiniteQuery, useSuspenseQuery } from '@tanstack/react-query';
import { MessageSquareDashed } from 'lucide-react';
import { t } from '../i18n/t.ts';
import { VisibleText } from '../text/visible-text.tsx';
import { Tile } from '../ui/avatar.tsx';
import { ButtonLink } from '../ui/button.tsx';
import { EmptyState } from '../ui/empty-state.tsx';
import { PageBody } from '../ui/page.tsx';
import { RowLink, RowList, RowText } from '../ui/row-list.tsx';
import { ShowMore } from '../ui/show-more.tsx';
import { Time } from '../ui/time.tsx';
import { pendingRequestsQuery, type Request, requestKinds, requestsQuery } from './request.ts';
import { RequestBadge } from './status.tsx';

const PENDING = 'pending_user_confirmation';

type Row = Pick<Request, 'id' | 'kind' | 'status' | 'title' | 'agentName' | 'createdAt'>;

export function RequestsTab() {
  const pending = useSuspenseQuery(pendingRequestsQuery).data.map(
    (item): Row => ({ ...item, id: item.requestId, kind: item.requestKind, status: PENDING, createdAt: item.since }),
  );
  const query = useSuspenseInfiniteQuery(requestsQuery);
  const history = query.data.pages.flatMap((page) => page.items).filter(({ status }) => status !== PENDING);

  return (
    <PageBody>
      {pending.length + history.length === 0 ? (
        <EmptyState
          icon={MessageSquareDashed}
          title={t('No requests yet')}
          action={<ButtonLink to="/agent">{t('Go to your agents')}</ButtonLink>}
        >
          {t('An agent asks here for drafts, updates, validations and builds. Nothing happens until you approve.')}
        </EmptyState>
      ) : (
        <>
          <Group label={t('requests::Pending')} empty={t('Nothing waits for you.')} rows={pending} />
          <Group label={t('History')} empty={t('Requests move here once they are decided.')} rows={history} />
          <ShowMore query={query}>{t('Show older requests')}</ShowMore>
        </>
      )}
    </PageBody>
  );
}

function Group({ label, empty, rows }: { label: string; empty: string; rows: Row[] }) {
  return (
    <section>
      <h2 className="border-b bg-wash px-4 py-1.5 text-xs font-medium text-muted md:px-5">{label}</h2>
      {rows.length === 0 && <p className="border-b px-4 py-3 text-muted md:px-5">{empty}</p>}
      <RowList label={label}>
        {rows.map(({ id, kind, status, title, agentName, createdAt }) => (
          <RowLink key={id} to="/requests/$requestId" params={{ requestId: id }}>
            <Tile icon={requestKinds[kind].icon} tone={status === PENDING ? 'accent' : 'neutral'} />
            <RowText title={<VisibleText>{`${requestKinds[kind].label}: ${title}`}</VisibleText>}>
              <RequestBadge status={status} />
              <span className="truncate sm:w-28">
                <VisibleText>{agentName}</VisibleText>
              </span>
              <Time value={createdAt} className="ml-auto shrink-0 text-right sm:w-24" />
            </RowText>
          </RowLink>
        ))}
      </RowList>
    </section>
  );
}

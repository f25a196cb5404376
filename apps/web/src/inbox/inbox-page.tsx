import { useSuspenseQuery } from '@tanstack/react-query';
import { useSearch } from '@tanstack/react-router';
import clsx from 'clsx';
import { CheckCheck } from 'lucide-react';
import { trpc } from '../api/trpc.ts';
import { t } from '../i18n/t.ts';
import { usePreferences } from '../preferences/preferences.ts';
import { useWarmThread } from '../thread/use-warm-thread.ts';
import { ButtonLink } from '../ui/button.tsx';
import { EmptyState } from '../ui/empty-state.tsx';
import { Page, PageBody } from '../ui/page.tsx';
import { RowList } from '../ui/row-list.tsx';
import { Widgets } from '../widgets/widgets.tsx';
import { shown } from '../workspace/parts.ts';
import { inboxQuery } from './inbox-query.ts';
import { InboxRow } from './inbox-row.tsx';
import { Pane } from './pane/pane.tsx';
import { keyOf } from './selection.ts';
import { Stepping } from './stepping.tsx';
import { useInboxRows } from './use-inbox-rows.ts';

export function InboxPage() {
  const { items, total } = useSuspenseQuery(inboxQuery).data;
  const selection = useSearch({ from: '/app/' });
  const openKey = keyOf(selection);
  const rows = useInboxRows(items, openKey);
  const hasOpenRow = rows.some(({ key }) => key === openKey);
  const { pinned, loose } = shown(usePreferences().widgets);
  useWarmThread(items.some((item) => item.kind !== 'request' && item.topicId !== null));

  const actions = (
    <>
      {total > 0 && (
        <span className="mr-1 text-muted">
          {t('{total, plural, one {# decision} other {# decisions}} waiting', { total })}
        </span>
      )}
      <Stepping rows={rows} isOpen={openKey !== ''} />
    </>
  );

  return (
    <Page title={t('Inbox')} actions={actions}>
      <div className="flex min-h-0 grow">
        <div className={clsx('@container flex flex-col', openKey ? 'w-80 shrink-0 border-r max-lg:hidden' : 'grow')}>
          <PageBody>
            {rows.length === 0 ? (
              !openKey && <EmptyInbox />
            ) : (
              <RowList label={t('Waiting for you')}>
                {rows.map((row) => (
                  <InboxRow key={row.key} row={row} isTabStop={!hasOpenRow || row.key === openKey} />
                ))}
              </RowList>
            )}
            {total > items.length && (
              <p className="p-4 text-center text-muted">
                {t('{count, number} more will show as you decide these.', { count: total - items.length })}
              </p>
            )}
          </PageBody>
        </div>
        {openKey && <Pane key={openKey} selection={selection} />}
      </div>
      {!openKey && (
        <div className="grid max-h-[40%] shrink-0 gap-3 overflow-y-auto border-t p-3 empty:hidden md:auto-cols-fr md:grid-flow-col">
          <Widgets keys={[...pinned, ...loose]} />
        </div>
      )}
    </Page>
  );
}

function EmptyInbox() {
  const { data: boards } = useSuspenseQuery(trpc.board.list.queryOptions());

  const actions = (
    <>
      {boards.items.length === 0 ? (
        <ButtonLink to="/boards/new">{t('Create a board')}</ButtonLink>
      ) : (
        <ButtonLink to="/boards">{t('Go to your boards')}</ButtonLink>
      )}
      <ButtonLink to="/agent">{t('Pair an AI agent')}</ButtonLink>
    </>
  );

  return (
    <EmptyState icon={CheckCheck} title={t('Nothing waits for you')} action={actions}>
      {t(
        'What needs your approval shows up here: plans, deploys and machines from your boards, and firmware drafts and builds from your AI agents.',
      )}
    </EmptyState>
  );
}

import { useSuspenseQuery } from '@tanstack/react-query';
import { CheckCheck } from 'lucide-react';
import { trpc } from '../api/trpc.ts';
import { count } from '../text/count.ts';
import { useWarmThread } from '../thread/use-warm-thread.ts';
import { ButtonLink } from '../ui/button.tsx';
import { EmptyState } from '../ui/empty-state.tsx';
import { Page, PageBody } from '../ui/page.tsx';
import { RowList } from '../ui/row-list.tsx';
import { inboxQuery } from './inbox-query.ts';
import { InboxRow, keyOf } from './inbox-row.tsx';

export function InboxPage() {
  const { items, total } = useSuspenseQuery(inboxQuery).data;
  useWarmThread(items.some((item) => item.kind !== 'request' && item.topicId !== null));

  return (
    <Page title="Inbox" actions={total > 0 && <span className="text-muted">{count(total, 'decision')} waiting</span>}>
      <PageBody>
        {items.length === 0 ? (
          <EmptyInbox />
        ) : (
          <RowList label="Waiting for you">
            {items.map((item) => (
              <InboxRow key={keyOf(item)} item={item} />
            ))}
          </RowList>
        )}
        {total > items.length && (
          <p className="p-4 text-center text-muted">{total - items.length} more will show as you decide these.</p>
        )}
      </PageBody>
    </Page>
  );
}

function EmptyInbox() {
  const { data: boards } = useSuspenseQuery(trpc.board.list.queryOptions());

  const actions = (
    <>
      {boards.items.length === 0 ? (
        <ButtonLink to="/boards/new">Create a board</ButtonLink>
      ) : (
        <ButtonLink to="/boards">Go to your boards</ButtonLink>
      )}
      <ButtonLink to="/agent">Pair an AI agent</ButtonLink>
    </>
  );

  return (
    <EmptyState icon={CheckCheck} title="Nothing waits for you" action={actions}>
      What needs your approval shows up here: plans, deploys and machines from your boards, and firmware drafts and
      builds from your AI agents.
    </EmptyState>
  );
}

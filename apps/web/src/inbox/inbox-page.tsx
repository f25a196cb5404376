import { useSuspenseQuery } from '@tanstack/react-query';
import { CheckCheck } from 'lucide-react';
import { trpc } from '../api/trpc.ts';
import { NoBoards } from '../boards/no-boards.tsx';
import { count } from '../text/count.ts';
import { ButtonLink } from '../ui/button.tsx';
import { EmptyState } from '../ui/empty-state.tsx';
import { Page, PageBody } from '../ui/page.tsx';
import { RowList } from '../ui/row-list.tsx';
import { inboxQuery } from './inbox-query.ts';
import { InboxRow, keyOf } from './inbox-row.tsx';

export function InboxPage() {
  const { items, total } = useSuspenseQuery(inboxQuery).data;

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
  if (boards.items.length === 0) return <NoBoards />;

  return (
    <EmptyState
      icon={CheckCheck}
      title="Nothing waits for you"
      action={<ButtonLink to="/boards">Go to your boards</ButtonLink>}
    >
      Plans, deploys and machines that need your approval show up here as they arrive.
    </EmptyState>
  );
}

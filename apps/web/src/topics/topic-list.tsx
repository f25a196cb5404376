import { useSuspenseInfiniteQuery } from '@tanstack/react-query';
import { MessagesSquare } from 'lucide-react';
import { type Board, may } from '../boards/board.ts';
import { t } from '../i18n/t.ts';
import { VisibleText } from '../text/visible-text.tsx';
import { ButtonLink } from '../ui/button.tsx';
import { EmptyState } from '../ui/empty-state.tsx';
import { RowLink, RowList, RowText } from '../ui/row-list.tsx';
import { ShowMore } from '../ui/show-more.tsx';
import { Time } from '../ui/time.tsx';
import { StatusBadge, StatusIcon } from './status.tsx';
import { topicsQuery, type View, views } from './views.ts';

export function TopicList({ board, view }: { board: Board; view: View }) {
  const query = useSuspenseInfiniteQuery(topicsQuery(board.id, view));
  const topics = query.data.pages.flatMap((page) => page.items);

  if (topics.length === 0) {
    const open = view === 'active' && may(board, 'post') && (
      <ButtonLink to="/boards/$boardId/new" params={{ boardId: board.id }}>
        {t('Open a topic')}
      </ButtonLink>
    );
    return (
      <EmptyState icon={MessagesSquare} title={views[view].none} action={open}>
        {views[view].empty}
      </EmptyState>
    );
  }

  return (
    <>
      <RowList label={views[view].title}>
        {topics.map(({ id, title, status, hasPlan, authorName, updatedAt }) => (
          <RowLink key={id} to="/topics/$topicId" params={{ topicId: id }}>
            <StatusIcon status={status} hasPlan={hasPlan} />
            <span className="min-w-7 shrink-0 text-muted tabular-nums max-sm:hidden">#{id}</span>
            <RowText title={<VisibleText>{title}</VisibleText>}>
              <StatusBadge status={status} hasPlan={hasPlan} />
              <span className="truncate sm:w-20">{authorName}</span>
              <Time value={updatedAt} className="ml-auto shrink-0 text-right sm:w-24" />
            </RowText>
          </RowLink>
        ))}
      </RowList>
      <ShowMore query={query}>{t('Show older topics')}</ShowMore>
    </>
  );
}

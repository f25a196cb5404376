import { useSuspenseInfiniteQuery } from '@tanstack/react-query';
import { useSearch } from '@tanstack/react-router';
import { Lock, ScrollText } from 'lucide-react';
import { useDeferredValue } from 'react';

import { may, useCurrentBoard } from '../boards/board.ts';
import { BoardPage } from '../boards/board-page.tsx';
import { t } from '../i18n/t.ts';
import { EmptyState } from '../ui/empty-state.tsx';
import { PageBody } from '../ui/page.tsx';
import { ShowMore } from '../ui/show-more.tsx';
import { EventRow } from './event-row.tsx';
import { eventsQuery } from './events-query.ts';
import { FilterForm } from './filter-form.tsx';
import type { Filters } from './filters.ts';

export function AuditPage() {
  const board = useCurrentBoard();
  const filters = useSearch({ from: '/app/boards/$boardId/audit' });
  const shown = useDeferredValue(filters);

  return (
    <BoardPage board={board}>
      <PageBody>
        {may(board, 'manage') ? (
          <>
            <FilterForm boardId={board.id} filters={filters} isLoading={shown !== filters} />
            <Events boardId={board.id} filters={shown} />
          </>
        ) : (
          <EmptyState icon={Lock} title={t('Audit log')}>
            {t('Only an owner of this board can read its audit log.')}
          </EmptyState>
        )}
      </PageBody>
    </BoardPage>
  );
}

function Events({ boardId, filters }: { boardId: number; filters: Filters }) {
  const query = useSuspenseInfiniteQuery(eventsQuery(boardId, filters));
  const events = query.data.pages.flatMap((page) => page.items);

  if (events.length === 0)
    return (
      <EmptyState icon={ScrollText} title={t('No event matches')}>
        {t('A name must be whole, and as it was at the time. Try fewer filters.')}
      </EmptyState>
    );
  return (
    <>
      <ul aria-label={t('Audit log')}>
        {events.map((event) => (
          <EventRow key={event.id} event={event} />
        ))}
      </ul>
      <ShowMore query={query}>{t('Show older events')}</ShowMore>
    </>
  );
}

import { useSearch } from '@tanstack/react-router';
import { useDeferredValue } from 'react';
import { useAccount } from '../auth/session.ts';
import { useCurrentBoard } from '../boards/board.ts';
import { BoardNotices } from '../boards/board-notices.tsx';
import { BoardPage } from '../boards/board-page.tsx';
import { useWarmThread } from '../thread/use-warm-thread.ts';
import { PageBody } from '../ui/page.tsx';
import { useRowKeys } from '../ui/use-row-keys.ts';
import { FilterBar } from './filter-bar.tsx';
import { queriesFor } from './filters.ts';
import { Matches } from './matches.tsx';
import { OneStage, StageGroups } from './topic-list.tsx';

export function TopicsPage() {
  const board = useCurrentBoard();
  const filters = useSearch({ from: '/app/boards/$boardId/' });
  // The old list stays until the new one has come.
  const shown = useDeferredValue(filters);
  const queries = queriesFor(board.id, shown, useAccount().username);
  const List = shown.q ? Matches : shown.stage ? OneStage : StageGroups;
  useWarmThread(true);
  useRowKeys();

  return (
    <BoardPage board={board}>
      <FilterBar board={board} filters={filters} queries={queries} isLoading={shown !== filters} />
      <PageBody>
        <BoardNotices board={board} />
        <List board={board} filters={shown} queries={queries} />
      </PageBody>
    </BoardPage>
  );
}

import type { UseSuspenseInfiniteQueryResult } from '@tanstack/react-query';
import { Button } from './button.tsx';
import { ErrorNotice } from './notice.tsx';

type Props = { query: UseSuspenseInfiniteQueryResult<unknown, unknown>; children: string };

/** Ends a paged list, for as long as it has another page. */
export function ShowMore({ query, children }: Props) {
  if (!query.hasNextPage) return null;
  return (
    <div className="flex flex-col items-center gap-3 p-4">
      {query.isFetchNextPageError && <ErrorNotice error={query.error} />}
      <Button pending={query.isFetchingNextPage} onClick={() => query.fetchNextPage()}>
        {children}
      </Button>
    </div>
  );
}

import { useSuspenseInfiniteQuery } from '@tanstack/react-query';
import { CatchingUp, whileBehind } from '../boards/catching-up.tsx';
import { t } from '../i18n/t.ts';
import { RowList } from '../ui/row-list.tsx';
import { ShowMore } from '../ui/show-more.tsx';
import { NoTopics } from './no-topics.tsx';
import type { ListProps } from './topic-list.tsx';
import { TopicRow } from './topic-row.tsx';

export function Matches({ board, filters, queries }: ListProps) {
  const query = useSuspenseInfiniteQuery({
    ...queries.matches,
    refetchInterval: ({ state }) => whileBehind(state.data?.pages[0]),
  });
  const [first] = query.data.pages;
  // A new post can move a topic from one page to another between two requests.
  const hits = [...new Map(query.data.pages.flatMap((page) => page.items).map((hit) => [hit.id, hit])).values()];

  return (
    <>
      {first?.isBehind && <CatchingUp />}
      <p role="status" className={hits.length > 0 ? 'border-b bg-canvas px-4 py-2 text-muted md:px-5' : 'sr-only'}>
        {t('{count, plural, one {# topic matches} other {# topics match}}', { count: first?.total ?? 0 })}
      </p>
      {hits.length === 0 ? (
        <NoTopics board={board} filters={filters} />
      ) : (
        <RowList label={t('Matches')}>
          {hits.map((hit) => (
            <TopicRow key={hit.id} topic={hit} />
          ))}
        </RowList>
      )}
      <ShowMore query={query}>{t('Show more matches')}</ShowMore>
    </>
  );
}

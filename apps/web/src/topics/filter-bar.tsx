import { revealHidden } from '@holdpoint/domain/reveal-hidden';
import { useQuery, useSuspenseQuery } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import { trpc } from '../api/trpc.ts';
import type { Board } from '../boards/board.ts';
import { t } from '../i18n/t.ts';
import { Select } from '../ui/select.tsx';
import { type Filters, readFilters, STAGES, type TopicQueries } from './filters.ts';
import { SearchBox } from './search-box.tsx';
import { stageLooks } from './status.tsx';

type Props = { board: Board; filters: Filters; queries: TopicQueries; isLoading: boolean };

export function FilterBar({ board, filters, queries, isLoading }: Props) {
  const navigate = useNavigate({ from: '/boards/$boardId/' });
  const counts = useSuspenseQuery(queries.counts).data;
  const members = useQuery(trpc.board.listMembers.queryOptions({ boardId: board.id })).data?.items ?? [];
  const set = (change: Partial<Record<keyof Filters, unknown>>, replace = false) =>
    navigate({ search: (old) => readFilters({ ...old, view: undefined, ...change }), replace });

  const stages = STAGES.map((stage) => [
    stage,
    { label: t('{stage} ({count, number})', { stage: stageLooks[stage].label, count: counts[stage] }) },
  ]);
  // Someone who has left the board is still an author.
  const names = [...members.map(({ username }) => username), ...(filters.author ? [filters.author] : [])];
  const authors = names.map((name) => [name, { label: revealHidden(name) }]);

  return (
    <search className="flex shrink-0 flex-wrap items-center gap-2 border-b px-4 py-2 md:px-5">
      <SearchBox query={filters.q ?? ''} isLoading={isLoading} onSearch={(q) => set({ q }, Boolean(filters.q))} />
      <Select
        aria-label={t('Stage')}
        options={{ '': { label: t('Any stage') }, ...Object.fromEntries(stages) }}
        value={filters.stage ?? ''}
        onValueChange={(stage) => set({ stage })}
      />
      <Select
        aria-label={t('Author')}
        options={{ '': { label: t('Any author') }, ...Object.fromEntries(authors) }}
        value={filters.author ?? ''}
        onValueChange={(author) => set({ author, mine: false })}
      />
      <Toggle isOn={filters.mine} onChange={(mine) => set({ mine, author: '' })}>
        {t('Mine')}
      </Toggle>
      <Toggle isOn={filters.waiting} onChange={(waiting) => set({ waiting })}>
        {t('Waiting for a person')}
      </Toggle>
    </search>
  );
}

type ToggleProps = { isOn: boolean | undefined; onChange: (isOn: boolean) => void; children: string };

function Toggle({ isOn = false, onChange, children }: ToggleProps) {
  return (
    <button
      type="button"
      aria-pressed={isOn}
      className="control h-8 cursor-pointer whitespace-nowrap aria-pressed:border-accent aria-pressed:bg-accent-soft aria-pressed:text-accent"
      onClick={() => onChange(!isOn)}
    >
      {children}
    </button>
  );
}

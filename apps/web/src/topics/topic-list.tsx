import { useSuspenseInfiniteQuery, useSuspenseQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import type { Board } from '../boards/board.ts';
import { t } from '../i18n/t.ts';
import { RowList } from '../ui/row-list.tsx';
import { ShowMore } from '../ui/show-more.tsx';
import { toneText } from '../ui/tone.ts';
import type { Filters, Stage, TopicQueries } from './filters.ts';
import { NoTopics } from './no-topics.tsx';
import { stageLooks } from './status.tsx';
import { TopicRow } from './topic-row.tsx';

export type ListProps = { board: Board; filters: Filters; queries: TopicQueries };

/** The newest topics of each active stage. Deployed and closed ones are only counted. */
export function StageGroups({ board, filters, queries }: ListProps) {
  const counts = useSuspenseQuery(queries.counts).data;
  const topics = useSuspenseQuery(queries.groups).data.items;
  const stages = queries.stages.filter((stage) => counts[stage] > 0);
  if (stages.length === 0) return <NoTopics board={board} filters={filters} />;

  return stages.map((stage) => {
    const shown = topics.filter((topic) => topic.stage === stage);
    return (
      <section key={stage}>
        <StageHeading stage={stage} count={counts[stage]} hasMore={shown.length < counts[stage]} />
        {shown.length > 0 && (
          <RowList label={stageLooks[stage].label}>
            {shown.map((topic) => (
              <TopicRow key={topic.id} topic={topic} />
            ))}
          </RowList>
        )}
      </section>
    );
  });
}

export function OneStage({ board, filters, queries }: ListProps) {
  const counts = useSuspenseQuery(queries.counts).data;
  const query = useSuspenseInfiniteQuery(queries.oneStage);
  const topics = query.data.pages.flatMap((page) => page.items);
  const [stage] = queries.stages;
  if (!stage || topics.length === 0) return <NoTopics board={board} filters={filters} />;

  return (
    <section>
      <StageHeading stage={stage} count={counts[stage]} />
      <RowList label={stageLooks[stage].label}>
        {topics.map((topic) => (
          <TopicRow key={topic.id} topic={topic} />
        ))}
      </RowList>
      <ShowMore query={query}>{t('Show older topics')}</ShowMore>
    </section>
  );
}

function StageHeading({ stage, count, hasMore }: { stage: Stage; count: number; hasMore?: boolean }) {
  const { label, icon: Icon, tone } = stageLooks[stage];
  return (
    <div className="flex h-9 items-center justify-between gap-3 border-b bg-canvas pr-4 pl-4.5 md:pr-5 md:pl-5.5">
      <h2 className="flex items-center gap-3 font-medium">
        <Icon className={toneText[tone]} />
        {label} <span className="font-normal text-muted tabular-nums">{t('{count, number}', { count })}</span>
      </h2>
      {hasMore && (
        <Link
          from="/boards/$boardId/"
          search={(old) => ({ ...old, stage })}
          aria-label={t('Show all: {stage}', { stage: label })}
          className="link py-1 text-xs"
        >
          {t('Show all')}
        </Link>
      )}
    </div>
  );
}

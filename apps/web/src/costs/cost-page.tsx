import { useSuspenseInfiniteQuery, useSuspenseQuery } from '@tanstack/react-query';
import { Link, useSearch } from '@tanstack/react-router';
import { trpc } from '../api/trpc.ts';
import { useCurrentBoard } from '../boards/board.ts';
import { BoardPage } from '../boards/board-page.tsx';
import { CatchingUp, whileBehind } from '../boards/catching-up.tsx';
import { locale } from '../i18n/language.ts';
import { t } from '../i18n/t.ts';
import { TopicLink } from '../topics/topic-link.tsx';
import { ButtonLink } from '../ui/button.tsx';
import { PageColumn } from '../ui/page.tsx';
import { CardList, Section } from '../ui/section.tsx';
import { ShowMore } from '../ui/show-more.tsx';
import { CostRow } from './cost-row.tsx';
import { MonthlyCap } from './monthly-cap.tsx';
import { topicCostsQuery } from './routes.ts';

const monthFormat = new Intl.DateTimeFormat(locale, { year: 'numeric', month: 'long', timeZone: 'UTC' });
const nameOf = (month: string) => monthFormat.format(new Date(month));

export function CostPage() {
  const board = useCurrentBoard();
  const params = { boardId: board.id };
  const { month } = useSearch({ from: '/app/boards/$boardId/cost' });
  const months = useSuspenseQuery({
    ...trpc.board.listCostsByMonth.queryOptions(params),
    refetchInterval: ({ state }) => whileBehind(state.data),
  }).data;
  const topics = useSuspenseInfiniteQuery({
    ...topicCostsQuery(board.id, month),
    refetchInterval: ({ state }) => whileBehind(state.data?.pages[0]),
  });

  const allTime = month && (
    <ButtonLink size="sm" to="/boards/$boardId/cost" params={params}>
      {t('All time')}
    </ButtonLink>
  );

  return (
    <BoardPage board={board}>
      {months.isBehind && <CatchingUp />}
      <PageColumn>
        <MonthlyCap board={board} />
        <Section title={t('By month')} description={t('What machines reported. Months are those of UTC.')}>
          <CardList empty={t('No machine has replied or developed here yet.')}>
            {months.items.map((cost) => (
              <CostRow key={cost.month} cost={cost}>
                <Link
                  to="/boards/$boardId/cost"
                  params={params}
                  search={{ month: cost.month }}
                  className="hover:underline aria-[current=page]:text-accent"
                >
                  {nameOf(cost.month)}
                </Link>
              </CostRow>
            ))}
          </CardList>
        </Section>
        <Section title={t('By topic')} description={month ? nameOf(month) : t('All time')} action={allTime}>
          <CardList empty={t('No topic has a cost in this time.')}>
            {topics.data.pages
              .flatMap((page) => page.items)
              .map((cost) => (
                <CostRow key={cost.topicId} cost={cost}>
                  <TopicLink topicId={cost.topicId} title={cost.title} />
                </CostRow>
              ))}
          </CardList>
          <ShowMore query={topics}>{t('Show more topics')}</ShowMore>
        </Section>
      </PageColumn>
    </BoardPage>
  );
}

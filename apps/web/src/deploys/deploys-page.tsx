import { useSuspenseInfiniteQuery } from '@tanstack/react-query';
import { Rocket } from 'lucide-react';
import { may, useCurrentBoard } from '../boards/board.ts';
import { BoardPage } from '../boards/board-page.tsx';
import { CatchingUp, whileBehind } from '../boards/catching-up.tsx';
import { HeldDeployNotice } from '../boards/held-deploy-notice.tsx';
import { t } from '../i18n/t.ts';
import { EmptyState } from '../ui/empty-state.tsx';
import { PageBody, PageColumn } from '../ui/page.tsx';
import { CardList, Section } from '../ui/section.tsx';
import { ShowMore } from '../ui/show-more.tsx';
import { DeployRow } from './deploy-row.tsx';
import { LiveNow } from './live-now.tsx';
import { RollBack } from './roll-back.tsx';
import { deploysQuery } from './routes.ts';

export function DeploysPage() {
  const board = useCurrentBoard();
  const query = useSuspenseInfiniteQuery({
    ...deploysQuery(board.id),
    refetchInterval: ({ state }) => whileBehind(state.data?.pages[0]),
  });
  const [first] = query.data.pages;
  const deploys = query.data.pages.flatMap((page) => page.items);

  return (
    <BoardPage board={board}>
      {first?.isBehind && <CatchingUp />}
      {deploys.length === 0 ? (
        <PageBody>
          <EmptyState icon={Rocket} title={t('No deploys yet')}>
            {t('Once a commit is approved, this shows what is live, who approved it, and the way back.')}
          </EmptyState>
        </PageBody>
      ) : (
        <PageColumn>
          <HeldDeployNotice board={board} />
          <LiveNow live={first?.live ?? null} />
          <Section title={t('Deploy history')}>
            <CardList>
              {deploys.map((deploy) => (
                <DeployRow key={deploy.id} deploy={deploy}>
                  {deploy.canGoBackTo && may(board, 'approve') && <RollBack deploy={deploy} />}
                </DeployRow>
              ))}
            </CardList>
            <ShowMore query={query}>{t('Show older deploys')}</ShowMore>
          </Section>
        </PageColumn>
      )}
    </BoardPage>
  );
}

import { Link, useSearch } from '@tanstack/react-router';
import { Plus, Settings } from 'lucide-react';
import { type Board, may, useCurrentBoard } from '../boards/board.ts';
import { BoardNotices } from '../boards/board-notices.tsx';
import { t } from '../i18n/t.ts';
import { useWarmThread } from '../thread/use-warm-thread.ts';
import { ButtonLink } from '../ui/button.tsx';
import { Commit } from '../ui/commit.tsx';
import { Page, PageBody } from '../ui/page.tsx';
import { TabLink, Tabs } from '../ui/tabs.tsx';
import { TopicList } from './topic-list.tsx';
import { type View, views } from './views.ts';

export function TopicsPage() {
  const board = useCurrentBoard();
  const { view = 'active' } = useSearch({ from: '/app/boards/$boardId/' });
  const params = { boardId: board.id };
  useWarmThread(true);

  const actions = (
    <>
      <ButtonLink to="/boards/$boardId/settings" params={params} variant="ghost" size="sm" icon={Settings}>
        <span className="max-sm:sr-only">{t('Settings')}</span>
      </ButtonLink>
      {may(board, 'post') && (
        <ButtonLink to="/boards/$boardId/new" params={params} variant="primary" size="sm" icon={Plus}>
          {t('New topic')}
        </ButtonLink>
      )}
    </>
  );

  return (
    <Page title={board.name} actions={actions}>
      <Tabs label={t('Topics')} aside={board.live && <LiveCommit live={board.live} />}>
        {(Object.keys(views) as View[]).map((tab) => (
          <TabLink
            key={tab}
            to="/boards/$boardId"
            params={params}
            search={{ view: tab === 'active' ? undefined : tab }}
            activeOptions={{ explicitUndefined: true }}
          >
            {views[tab].label}
          </TabLink>
        ))}
      </Tabs>
      <PageBody>
        <BoardNotices board={board} />
        <TopicList board={board} view={view} />
      </PageBody>
    </Page>
  );
}

function LiveCommit({ live }: { live: NonNullable<Board['live']> }) {
  return (
    <Link
      to="/topics/$topicId"
      params={{ topicId: live.topicId }}
      className="flex items-center gap-1.5 px-2 text-xs text-muted hover:text-ink"
    >
      <span className="size-1.5 rounded-full bg-success" />
      {t('Live')} <Commit sha={live.commitSha} />
    </Link>
  );
}

import { Link } from '@tanstack/react-router';
import { Plus, Settings } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../i18n/t.ts';
import { ButtonLink } from '../ui/button.tsx';
import { Commit } from '../ui/commit.tsx';
import { Page } from '../ui/page.tsx';
import { TabLink, Tabs } from '../ui/tabs.tsx';
import { type Board, may } from './board.ts';

/** The bar and the tabs that a board's pages share. */
export function BoardPage({ board, children }: { board: Board; children: ReactNode }) {
  const params = { boardId: board.id };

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
  const live = board.live && (
    <Link
      to="/topics/$topicId"
      params={{ topicId: board.live.topicId }}
      className="flex items-center gap-1.5 px-2 py-1 text-xs text-muted hover:text-ink max-sm:hidden"
    >
      <span className="size-1.5 rounded-full bg-success" />
      {t('Live')} <Commit sha={board.live.commitSha} />
    </Link>
  );

  return (
    <Page title={board.name} actions={actions}>
      <Tabs label={t('Board')} aside={live}>
        <TabLink to="/boards/$boardId" params={params} activeOptions={{ exact: true, includeSearch: false }}>
          {t('Topics')}
        </TabLink>
        <TabLink to="/boards/$boardId/deploys" params={params}>
          {t('Deploys')}
        </TabLink>
        <TabLink to="/boards/$boardId/cost" params={params}>
          {t('Cost')}
        </TabLink>
        {may(board, 'manage') && (
          <TabLink to="/boards/$boardId/audit" params={params}>
            {t('tab::Audit log')}
          </TabLink>
        )}
      </Tabs>
      {children}
    </Page>
  );
}

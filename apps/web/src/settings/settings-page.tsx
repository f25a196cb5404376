import { Outlet } from '@tanstack/react-router';
import { Lock } from 'lucide-react';
import { may, useCurrentBoard } from '../boards/board.ts';
import { BoardLink } from '../boards/board-link.tsx';
import { t } from '../i18n/t.ts';
import { Notice } from '../ui/notice.tsx';
import { Page, PageColumn } from '../ui/page.tsx';
import { TabLink, Tabs } from '../ui/tabs.tsx';

export function SettingsPage() {
  const board = useCurrentBoard();
  const params = { boardId: board.id };

  return (
    <Page title={t('Settings')} parent={<BoardLink board={board} />}>
      <Tabs label={t('Settings')}>
        <TabLink to="/boards/$boardId/settings" params={params} activeOptions={{ exact: true }}>
          {t('General')}
        </TabLink>
        <TabLink to="/boards/$boardId/settings/members" params={params}>
          {t('Members')}
        </TabLink>
        <TabLink to="/boards/$boardId/settings/machines" params={params}>
          {t('Machines')}
        </TabLink>
        {may(board, 'manage') && (
          <TabLink to="/boards/$boardId/settings/webhooks" params={params}>
            {t('Webhooks')}
          </TabLink>
        )}
      </Tabs>
      <PageColumn>
        {!may(board, 'manage') && (
          <Notice icon={Lock}>{t('Only an owner of this board can change its settings.')}</Notice>
        )}
        <Outlet />
      </PageColumn>
    </Page>
  );
}

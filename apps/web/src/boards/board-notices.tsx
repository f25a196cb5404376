import { useQuery } from '@tanstack/react-query';
import { CirclePause, GitBranch, Server } from 'lucide-react';
import { trpc } from '../api/trpc.ts';
import { t } from '../i18n/t.ts';
import { Notice } from '../ui/notice.tsx';
import type { Board } from './board.ts';
import { CapNotice } from './cap-notice.tsx';
import { HeldDeployNotice } from './held-deploy-notice.tsx';
import { SettingsButton } from './settings-button.tsx';

/** Whatever keeps work on this board from going all the way, with the way to mend it. */
export function BoardNotices({ board }: { board: Board }) {
  const workers = useQuery(trpc.worker.list.queryOptions({ boardId: board.id })).data?.items;
  const hasNoMachine = workers?.every(({ status }) => status !== 'approved');

  return (
    <div className="space-y-2 border-b p-3 empty:hidden">
      <HeldDeployNotice board={board} />
      {board.status === 'paused' && (
        <Notice tone="warning" icon={CirclePause} action={<SettingsButton board={board} />}>
          {t('This board is paused: no machine is given a task.')}
        </Notice>
      )}
      <CapNotice board={board} />
      {!board.repo?.verified && (
        <Notice icon={GitBranch} action={<SettingsButton board={board} />}>
          {board.repo ? t('The repository has not answered yet.') : t('This board has no repository yet.')}{' '}
          {t('Machines can plan, but cannot hand in a commit.')}
        </Notice>
      )}
      {hasNoMachine && (
        <Notice icon={Server} action={<SettingsButton board={board} tab="machines" />}>
          {t('No machine works for this board yet, so topics get no answer.')}
        </Notice>
      )}
    </div>
  );
}

import { useMutation } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import { Redo2, Undo2 } from 'lucide-react';
import { trpc } from '../api/trpc.ts';
import { t } from '../i18n/t.ts';
import { Button } from '../ui/button.tsx';
import { shortSha } from '../ui/commit.tsx';
import { ActionDialog } from '../ui/dialog.tsx';
import type { Deploy } from './deploy.ts';

export function RollBack({ deploy: { releaseId, commitSha, wasReverted } }: { deploy: Deploy }) {
  const commit = shortSha(commitSha);
  const navigate = useNavigate();
  const prepare = useMutation(
    trpc.board.prepareRollback.mutationOptions({ onSuccess: (params) => navigate({ to: '/topics/$topicId', params }) }),
  );

  return (
    <ActionDialog
      trigger={
        <Button size="sm" icon={wasReverted ? Redo2 : Undo2}>
          {wasReverted ? t('Restore {commit}', { commit }) : t('Roll back to {commit}', { commit })}
        </Button>
      }
      title={wasReverted ? t('Restore {commit}?', { commit }) : t('Roll back to {commit}?', { commit })}
      description={t(
        'This opens a topic that shows what else would change. Nothing is deployed until you approve it there.',
      )}
      confirm={wasReverted ? t('Prepare to restore') : t('Prepare rollback')}
      action={prepare}
      onConfirm={(then) => prepare.mutate({ releaseId }, then)}
    />
  );
}

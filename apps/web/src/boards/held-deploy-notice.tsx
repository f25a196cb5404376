import { useMutation } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { trpc } from '../api/trpc.ts';
import { rich, t } from '../i18n/t.ts';
import { Button } from '../ui/button.tsx';
import { Commit } from '../ui/commit.tsx';
import { ActionDialog } from '../ui/dialog.tsx';
import { Notice } from '../ui/notice.tsx';
import { type Board, may } from './board.ts';

/** A deploy that ended with no result may still be running, so a person must say when the next may start. */
export function HeldDeployNotice({ board }: { board: Board }) {
  const free = useMutation(trpc.board.freeDeploySlot.mutationOptions());
  if (!board.heldDeploy) return null;
  const { topicId, commitSha } = board.heldDeploy;

  const action = (
    <ActionDialog
      trigger={<Button size="sm">{t('Free the slot')}</Button>}
      title={t('Free the deploy slot?')}
      description={t(
        'Check on the machine that this deploy is no longer running. The next approved deploy starts at once.',
      )}
      confirm={t('Free the slot')}
      variant="danger"
      action={free}
      onConfirm={(then) => free.mutate({ boardId: board.id }, then)}
    />
  );

  return (
    <Notice tone="warning" action={may(board, 'approve') && action}>
      {rich(
        'The deploy of {commit} in {topic} gave no result and may still be running. No other starts until an approver frees its slot.',
        {
          commit: <Commit sha={commitSha} />,
          topic: (
            <Link to="/topics/$topicId" params={{ topicId }} className="link">
              #{topicId}
            </Link>
          ),
        },
      )}
    </Notice>
  );
}

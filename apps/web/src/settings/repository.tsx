import { useMutation } from '@tanstack/react-query';
import { GitBranch } from 'lucide-react';
import { trpc } from '../api/trpc.ts';
import { type Board, may } from '../boards/board.ts';
import { RepositoryFields } from '../boards/repository-fields.tsx';
import { t } from '../i18n/t.ts';
import { VisibleText } from '../text/visible-text.tsx';
import { Tile } from '../ui/avatar.tsx';
import { Badge } from '../ui/badge.tsx';
import { Button } from '../ui/button.tsx';
import { Commit } from '../ui/commit.tsx';
import { ActionDialog } from '../ui/dialog.tsx';
import { ErrorNotice, Notice } from '../ui/notice.tsx';
import { CardList, CardRow, Section } from '../ui/section.tsx';
import { useFields } from '../ui/use-fields.ts';

export function Repository({ board }: { board: Board }) {
  const { repo, defaultBranch, headSha } = board;
  const check = useMutation(trpc.board.checkRepository.mutationOptions());

  return (
    <Section
      title={t('Repository')}
      description={t("A machine's commit counts only once it is the tip of this branch.")}
      action={may(board, 'manage') && <SetRepository board={board} />}
    >
      <CardList empty={t('No repository yet. Machines can plan without one, but cannot hand in a commit.')}>
        {repo && (
          <CardRow
            lead={<Tile icon={GitBranch} />}
            title={
              <>
                <VisibleText>{repo.name}</VisibleText>
                <RepositoryState repo={repo} />
              </>
            }
            detail={
              <>
                <VisibleText>{`${repo.url} · ${defaultBranch}`}</VisibleText> {headSha && <Commit sha={headSha} />}
              </>
            }
          >
            {may(board, 'manage') && repo.hasToken && <RemoveToken board={board} />}
            {may(board, 'manage') && (
              <Button variant="ghost" pending={check.isPending} onClick={() => check.mutate({ boardId: board.id })}>
                {t('Check now')}
              </Button>
            )}
          </CardRow>
        )}
      </CardList>
      {repo?.problem && <Notice tone="warning">{repo.problem}</Notice>}
      <ErrorNotice error={check.error} />
    </Section>
  );
}

function RepositoryState({ repo }: { repo: NonNullable<Board['repo']> }) {
  if (!repo.verified) return <Badge tone="warning">{t('Not verified')}</Badge>;
  return repo.problem ? (
    <Badge tone="warning">{t('Not answering')}</Badge>
  ) : (
    <Badge tone="success">{t('Verified')}</Badge>
  );
}

function RemoveToken({ board }: { board: Board }) {
  const remove = useMutation(trpc.board.removeRepositoryToken.mutationOptions());
  return (
    <ActionDialog
      trigger={<Button variant="ghost">{t('Remove token')}</Button>}
      title={t("Remove the repository's token?")}
      description={t(
        'If the repository is private, Holdpoint can no longer read it, and machines cannot hand in a commit.',
      )}
      confirm={t('Remove token')}
      variant="danger"
      action={remove}
      onConfirm={(then) => remove.mutate({ boardId: board.id }, then)}
    />
  );
}

function SetRepository({ board }: { board: Board }) {
  const { values, field } = useFields({ repo: board.repo?.url ?? '', defaultBranch: board.defaultBranch, token: '' });
  const save = useMutation(trpc.board.setRepository.mutationOptions());

  return (
    <ActionDialog
      trigger={<Button>{board.repo ? t('Change') : t('Connect')}</Button>}
      title={board.repo ? t('Change the repository') : t('Connect a repository')}
      description={t('Holdpoint checks the branch as soon as you save.')}
      confirm={t('Save repository')}
      action={save}
      onConfirm={(then) => save.mutate({ boardId: board.id, ...values, token: values.token.trim() || undefined }, then)}
    >
      <RepositoryFields field={field} required hasToken={board.repo?.hasToken} />
    </ActionDialog>
  );
}

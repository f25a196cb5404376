import { useMutation } from '@tanstack/react-query';
import { User, Users } from 'lucide-react';
import { trpc } from '../api/trpc.ts';
import { type Board, may } from '../boards/board.ts';
import { t } from '../i18n/t.ts';
import { Tile } from '../ui/avatar.tsx';
import { Button } from '../ui/button.tsx';
import { ActionDialog } from '../ui/dialog.tsx';
import { Notice } from '../ui/notice.tsx';
import { CardList, CardRow, Section } from '../ui/section.tsx';

export function SecondPerson({ board, approvers }: { board: Board; approvers: number }) {
  const isNeeded = board.needsSecondPerson;
  const set = useMutation(trpc.board.setSecondPerson.mutationOptions());
  const label = isNeeded ? t('Allow own deploys') : t('Require a second person');

  return (
    <Section title={t('Second person')} description={t('Whether people may approve the deploy of their own topics.')}>
      <CardList>
        <CardRow
          lead={isNeeded ? <Tile icon={Users} tone="success" /> : <Tile icon={User} />}
          title={isNeeded ? t('A deploy needs a second person') : t('Any approver may deploy')}
          detail={
            isNeeded ? t('Nobody approves a deploy or rollback of their own.') : t('That includes their own topics.')
          }
        >
          {may(board, 'manage') && (
            <ActionDialog
              trigger={<Button>{label}</Button>}
              title={t('Change who may deploy?')}
              description={
                isNeeded
                  ? t('One person can then take a change from request to production. This goes on record.')
                  : t('Queued deploys that people approved for their own work lapse. One that is running goes on.')
              }
              confirm={label}
              action={set}
              onConfirm={(then) => set.mutate({ boardId: board.id, isNeeded: !isNeeded }, then)}
            />
          )}
        </CardRow>
      </CardList>
      {isNeeded && approvers < 2 && (
        <Notice tone="warning">
          {t('Only one person here can approve, so their own topics cannot be deployed. Add an approver.')}
        </Notice>
      )}
    </Section>
  );
}

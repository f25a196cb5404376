import type { Outputs } from '@holdpoint/client';
import { useMutation } from '@tanstack/react-query';
import { X } from 'lucide-react';
import { trpc } from '../api/trpc.ts';
import { type Board, may } from '../boards/board.ts';
import { roles } from '../boards/roles.ts';
import { t } from '../i18n/t.ts';
import { PersonLink } from '../profiles/person-link.tsx';
import { Avatar } from '../ui/avatar.tsx';
import { Button } from '../ui/button.tsx';
import { ActionDialog } from '../ui/dialog.tsx';
import { CardRow } from '../ui/section.tsx';
import { Select } from '../ui/select.tsx';

type Member = Outputs['board']['listMembers']['items'][number];

export function MemberRow({ board, member }: { board: Board; member: Member }) {
  const { personId, username, email, role } = member;
  const setRole = useMutation(trpc.board.setRole.mutationOptions());
  const remove = useMutation(trpc.board.removeMember.mutationOptions());

  return (
    <CardRow
      lead={<Avatar name={username} />}
      title={<PersonLink username={username} />}
      detail={email}
      error={setRole.error}
    >
      {may(board, 'manage') ? (
        <>
          <Select
            aria-label={t('Role of {username}', { username })}
            options={roles}
            value={setRole.isPending ? setRole.variables.role : role}
            disabled={setRole.isPending}
            onValueChange={(role) => setRole.mutate({ boardId: board.id, personId, role })}
          />
          <ActionDialog
            trigger={<Button variant="ghost" size="sm" icon={X} aria-label={t('Remove {username}', { username })} />}
            title={t('Remove {username}?', { username })}
            description={t('They lose access to this board, and deploys they approved that have not started lapse.')}
            confirm={t('Remove member')}
            variant="danger"
            action={remove}
            onConfirm={(then) => remove.mutate({ boardId: board.id, personId }, then)}
          />
        </>
      ) : (
        <span className="text-muted">{roles[role].label}</span>
      )}
    </CardRow>
  );
}

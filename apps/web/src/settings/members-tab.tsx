import { useMutation, useSuspenseQuery } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import { useState } from 'react';
import { trpc } from '../api/trpc.ts';
import { type Board, may, useCurrentBoard } from '../boards/board.ts';
import { type Role, roles } from '../boards/roles.ts';
import { t } from '../i18n/t.ts';
import { Button } from '../ui/button.tsx';
import { ActionDialog } from '../ui/dialog.tsx';
import { TextField } from '../ui/field.tsx';
import { CardList, Section } from '../ui/section.tsx';
import { Select } from '../ui/select.tsx';
import { MemberRow } from './member-row.tsx';
import { SecondPerson } from './second-person.tsx';

export function MembersTab() {
  const board = useCurrentBoard();
  const { items } = useSuspenseQuery(trpc.board.listMembers.queryOptions({ boardId: board.id })).data;

  const approvers = items.filter(({ role }) => role === 'approver' || role === 'owner').length;

  return (
    <>
      <Section
        title={t('Members')}
        description={t('Only these people see the board. Approvers and owners decide.')}
        action={may(board, 'manage') && <AddMember board={board} />}
      >
        <CardList>
          {items.map((member) => (
            <MemberRow key={member.personId} board={board} member={member} />
          ))}
        </CardList>
      </Section>
      <SecondPerson board={board} approvers={approvers} />
    </>
  );
}

function AddMember({ board }: { board: Board }) {
  const [email, setEmail] = useState('');
  const [role, setRole] = useState<Role>('member');
  const add = useMutation(trpc.board.addMember.mutationOptions({ onSuccess: () => setEmail('') }));

  return (
    <ActionDialog
      trigger={<Button icon={Plus}>{t('Add member')}</Button>}
      title={t('Add a member')}
      description={t('They need an account here first. An administrator can invite them.')}
      confirm={t('Add member')}
      action={add}
      onConfirm={(then) => add.mutate({ boardId: board.id, email, role }, then)}
    >
      <TextField label={t('Email')} type="email" required autoComplete="off" value={email} onValueChange={setEmail} />
      <div className="flex flex-col gap-1.5">
        <label htmlFor="role" className="font-medium">
          {t('Role')}
        </label>
        <Select id="role" options={roles} value={role} onValueChange={setRole} />
        <p className="text-xs text-muted">{roles[role].description}</p>
      </div>
    </ActionDialog>
  );
}

import type { Outputs } from '@holdpoint/client';
import { revealHidden } from '@holdpoint/domain/reveal-hidden';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { trpc } from '../api/trpc.ts';
import { t } from '../i18n/t.ts';
import { Button } from '../ui/button.tsx';
import { ActionDialog } from '../ui/dialog.tsx';
import { TextField } from '../ui/field.tsx';
import { type TaskKind, TaskKindsField } from './task-kinds.tsx';

export type Worker = Outputs['worker']['list']['items'][number];

export function ApproveMachine({ worker }: { worker: Worker }) {
  const [verificationCode, setCode] = useState('');
  // Deploying is left for the owner to grant on purpose.
  const [kinds, setKinds] = useState<TaskKind[]>(['reply', 'develop']);
  const approve = useMutation(trpc.worker.approve.mutationOptions());

  return (
    <ActionDialog
      trigger={<Button variant="primary">{t('Approve')}</Button>}
      title={t('Approve {name}', { name: revealHidden(worker.name) })}
      description={t(
        'It will be able to read every topic on this board. The code proves that it is the machine you think it is.',
      )}
      confirm={t('Approve machine')}
      action={approve}
      onConfirm={(then) => approve.mutate({ workerId: worker.id, verificationCode, kinds }, then)}
    >
      <TextField
        label={t('Verification code')}
        hint={t('The machine printed it when it registered.')}
        required
        autoComplete="off"
        spellCheck={false}
        value={verificationCode}
        onValueChange={setCode}
      />
      <TaskKindsField value={kinds} onChange={setKinds} />
    </ActionDialog>
  );
}

export function ChangeKinds({ worker }: { worker: Worker }) {
  const [edited, setEdited] = useState<TaskKind[]>();
  const kinds = edited ?? worker.kinds;
  const save = useMutation(trpc.worker.setKinds.mutationOptions({ onSuccess: () => setEdited(undefined) }));

  return (
    <ActionDialog
      trigger={<Button>{t('Change tasks')}</Button>}
      title={t('Tasks of {name}', { name: revealHidden(worker.name) })}
      description={t('This holds from its next claim on.')}
      confirm={t('Save')}
      action={save}
      onConfirm={(then) => save.mutate({ workerId: worker.id, kinds }, then)}
    >
      <TaskKindsField value={kinds} onChange={setEdited} />
    </ActionDialog>
  );
}

export function RevokeMachine({ worker }: { worker: Worker }) {
  const revoke = useMutation(trpc.worker.revoke.mutationOptions());
  const isPending = worker.status === 'pending';
  const name = revealHidden(worker.name);

  return (
    <ActionDialog
      trigger={<Button variant="ghost">{isPending ? t('Reject') : t('Revoke')}</Button>}
      title={isPending ? t('Reject {name}?', { name }) : t('Revoke {name}?', { name })}
      description={t('Its credentials are refused from now on. To work here, it would have to register again.')}
      confirm={isPending ? t('Reject machine') : t('Revoke machine')}
      variant="danger"
      action={revoke}
      onConfirm={(then) => revoke.mutate({ workerId: worker.id }, then)}
    />
  );
}

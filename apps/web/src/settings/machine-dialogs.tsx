import type { Outputs } from '@holdpoint/client';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { trpc } from '../api/trpc.ts';
import { revealHidden } from '../text/reveal-hidden.ts';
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
      trigger={<Button variant="primary">Approve</Button>}
      title={`Approve ${revealHidden(worker.name)}`}
      description="It will be able to read every topic on this board. The code proves that it is the machine you think it is."
      confirm="Approve machine"
      action={approve}
      onConfirm={(then) => approve.mutate({ workerId: worker.id, verificationCode, kinds }, then)}
    >
      <TextField
        label="Verification code"
        hint="The machine printed it when it registered."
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
      trigger={<Button>Change tasks</Button>}
      title={`Tasks of ${revealHidden(worker.name)}`}
      description="This holds from its next claim on."
      confirm="Save"
      action={save}
      onConfirm={(then) => save.mutate({ workerId: worker.id, kinds }, then)}
    >
      <TaskKindsField value={kinds} onChange={setEdited} />
    </ActionDialog>
  );
}

export function RevokeMachine({ worker }: { worker: Worker }) {
  const revoke = useMutation(trpc.worker.revoke.mutationOptions());
  const verb = worker.status === 'pending' ? 'Reject' : 'Revoke';

  return (
    <ActionDialog
      trigger={<Button variant="ghost">{verb}</Button>}
      title={`${verb} ${revealHidden(worker.name)}?`}
      description="Its credentials are refused from now on. To work here, it would have to register again."
      confirm={`${verb} machine`}
      variant="danger"
      action={revoke}
      onConfirm={(then) => revoke.mutate({ workerId: worker.id }, then)}
    />
  );
}

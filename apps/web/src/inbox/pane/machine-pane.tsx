import { useMutation, useSuspenseQuery } from '@tanstack/react-query';
import { Check } from 'lucide-react';
import { useState } from 'react';
import { trpc } from '../../api/trpc.ts';
import { may, useBoard } from '../../boards/board.ts';
import { BoardLink } from '../../boards/board-link.tsx';
import { SettingsButton } from '../../boards/settings-button.tsx';
import { DecideButton } from '../../decision/decide-button.tsx';
import { DecisionCard, DecisionDock } from '../../decision/decision-card.tsx';
import { t } from '../../i18n/t.ts';
import { RevokeMachine, type Worker } from '../../settings/machine-dialogs.tsx';
import { type TaskKind, TaskKindsField } from '../../settings/task-kinds.tsx';
import { VisibleText } from '../../text/visible-text.tsx';
import { Fact, Facts } from '../../ui/facts.tsx';
import { TextField } from '../../ui/field.tsx';
import { ErrorNotice, Notice } from '../../ui/notice.tsx';
import { PageColumn } from '../../ui/page.tsx';
import { Time } from '../../ui/time.tsx';
import { PaneHeader } from './pane-header.tsx';

export function MachinePane({ boardId, workerId }: { boardId: number; workerId: string }) {
  const board = useBoard(boardId);
  const { items } = useSuspenseQuery(trpc.worker.list.queryOptions({ boardId })).data;
  const worker = items.find(({ id }) => id === workerId);

  return (
    <>
      <PaneHeader title={worker?.name ?? t('Machine')} actions={<SettingsButton board={board} tab="machines" />}>
        <BoardLink board={board} />
      </PaneHeader>
      <PageColumn>
        {!worker && <Notice>{t('This machine was rejected, or has waited too long.')}</Notice>}
        {worker?.status === 'approved' && <Notice tone="success">{t('This machine is approved.')}</Notice>}
        {worker && (
          <Facts>
            <Fact name={t('It says it runs')}>
              <VisibleText>{`${worker.os} ${worker.arch}`}</VisibleText>
            </Fact>
            <Fact name={t('Registered')}>
              <Time value={worker.createdAt} />
            </Fact>
          </Facts>
        )}
      </PageColumn>
      {worker?.status === 'pending' && may(board, 'manage') && <MachineDecision worker={worker} />}
    </>
  );
}

function MachineDecision({ worker }: { worker: Worker }) {
  const [verificationCode, setCode] = useState('');
  // Deploying is left for the owner to grant on purpose.
  const [kinds, setKinds] = useState<TaskKind[]>(['reply', 'develop']);
  const approve = useMutation(trpc.worker.approve.mutationOptions());

  const actions = (
    <>
      <RevokeMachine worker={worker} />
      <DecideButton
        isMain
        subject={worker.id}
        variant="approve"
        icon={Check}
        disabled={verificationCode.trim() === ''}
        pending={approve.isPending}
        onPress={() => approve.mutate({ workerId: worker.id, verificationCode, kinds })}
      >
        {t('Approve machine')}
      </DecideButton>
    </>
  );

  return (
    <DecisionDock>
      <ErrorNotice error={approve.error} />
      <DecisionCard
        headline={t('A machine waits for your approval')}
        summary={t(
          'It will be able to read every topic on this board. The code proves that it is the machine you think it is.',
        )}
        actions={actions}
      >
        <div data-approves className="grid gap-4 rounded-md border bg-surface p-3 sm:grid-cols-2">
          <TextField
            label={t('Verification code')}
            hint={t('The machine printed it when it registered.')}
            autoComplete="off"
            spellCheck={false}
            value={verificationCode}
            onValueChange={setCode}
          />
          <TaskKindsField value={kinds} onChange={setKinds} />
        </div>
      </DecisionCard>
    </DecisionDock>
  );
}

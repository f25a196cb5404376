import { Clock } from 'lucide-react';
import type { Board } from '../boards/board.ts';
import { CapNotice } from '../boards/cap-notice.tsx';
import { HeldDeployNotice } from '../boards/held-deploy-notice.tsx';
import { SettingsButton } from '../boards/settings-button.tsx';
import { t } from '../i18n/t.ts';
import { VisibleText } from '../text/visible-text.tsx';
import { Notice } from '../ui/notice.tsx';
import { Spinner } from '../ui/spinner.tsx';
import { allows, type Topic } from './topic.ts';

type Props = { topic: Topic; board: Board };
type Task = Topic['tasks'][number];

const doing: Record<Task['kind'], (machine: string) => string> = {
  reply: (machine) => t('{machine} is writing a reply', { machine }),
  develop: (machine) => t('{machine} is developing', { machine }),
  deploy: (machine) => t('{machine} is deploying', { machine }),
};
const queued: Record<Task['kind'], string> = {
  reply: t('A reply is queued'),
  develop: t('Development is queued'),
  deploy: t('The deploy is queued'),
};

/** What the machines are doing for this topic, or why they are not. */
export function Activity({ topic, board }: Props) {
  const isHeldUp = topic.blockedBy === 'deploy_slot_held' || allows(topic, 'approveDeploy');

  return (
    <>
      {topic.tasks.map(
        (task) => (task.status === 'claimed' || !topic.blockedBy) && <TaskLine key={task.id} task={task} />,
      )}
      <Blocker topic={topic} board={board} />
      {(isHeldUp || board.heldDeploy?.topicId === topic.id) && <HeldDeployNotice board={board} />}
    </>
  );
}

function TaskLine({ task: { kind, status, attempt, workerName } }: { task: Task }) {
  const isRunning = status === 'claimed';
  return (
    <p role="status" className="flex items-center gap-2 px-2 text-muted">
      {isRunning ? <Spinner /> : <Clock />}
      <span className="min-w-0 wrap-anywhere">
        <VisibleText>{isRunning ? doing[kind](workerName ?? '') : queued[kind]}</VisibleText>
        {attempt > 1 && ` ${t('(attempt {attempt})', { attempt })}`}
      </span>
    </p>
  );
}

function Blocker({ topic, board }: Props) {
  const machines = <SettingsButton board={board} tab="machines" />;

  switch (topic.blockedBy) {
    case 'board_paused':
      return (
        <Notice tone="warning" action={<SettingsButton board={board} />}>
          {t('The board is paused. This goes on when an owner resumes it.')}
        </Notice>
      );
    case 'no_machine':
      return (
        <Notice tone="warning" action={machines}>
          {t('No machine on this board may take this task. It waits until an owner approves one.')}
        </Notice>
      );
    case 'machine_offline':
      return (
        <Notice tone="warning" action={machines}>
          {t('Every machine that may take this task is offline. It starts when one is back.')}
        </Notice>
      );
    case 'no_runner':
      return (
        <Notice tone="warning" action={machines}>
          {topic.status === 'deploy_approved'
            ? t(
                'A machine is online, but none is asking for this task. Its runner is not started, or has no deploy configured.',
              )
            : t('A machine is online, but none is asking for this task. Its runner is not started, or has paused.')}
        </Notice>
      );
    case 'machines_busy':
      return (
        <Notice icon={Clock}>{t('Every machine that takes this task is busy. It starts when one is free.')}</Notice>
      );
    case 'cap_reached':
      return <CapNotice board={board} />;
    case 'deploy_ahead':
      return <Notice icon={Clock}>{t('A deploy that was approved earlier goes first. This one follows it.')}</Notice>;
    case 'deploy_slot_held':
    case null:
      return null;
  }
}

import { Server } from 'lucide-react';
import { type Board, may } from '../boards/board.ts';
import { rich, t } from '../i18n/t.ts';
import { VisibleText } from '../text/visible-text.tsx';
import { Tile } from '../ui/avatar.tsx';
import { Badge } from '../ui/badge.tsx';
import { CardRow } from '../ui/section.tsx';
import { Time } from '../ui/time.tsx';
import { ApproveMachine, ChangeKinds, RevokeMachine, type Worker } from './machine-dialogs.tsx';
import { nameOfKind } from './task-kinds.tsx';

export function MachineRow({ board, worker }: { board: Board; worker: Worker }) {
  const { name, os, arch, version, updateState, kinds, status, lastSeenAt, createdAt } = worker;
  const takes = kinds.length > 0 && t('takes {kinds}', { kinds: kinds.map(nameOfKind).join(', ') });
  const facts = [`${os} ${arch}`, version, takes].filter(Boolean).join(' · ');
  const when = <Time value={lastSeenAt ?? createdAt} />;

  const title = (
    <>
      <span>
        <VisibleText>{name}</VisibleText>
      </span>
      <MachineState worker={worker} />
    </>
  );
  const detail = (
    <>
      <VisibleText>{facts}</VisibleText> ·{' '}
      {lastSeenAt ? rich('seen {when}', { when }) : rich('registered {when}', { when })}
      {updateState && (
        <span className={/blocked|failed|interrupted/.test(updateState) ? 'block text-danger' : 'block'}>
          <VisibleText>{t('Updates: {updateState}', { updateState })}</VisibleText>
        </span>
      )}
    </>
  );

  return (
    <CardRow lead={<Tile icon={Server} />} title={title} detail={detail}>
      {may(board, 'manage') && (
        <>
          <RevokeMachine worker={worker} />
          {status === 'pending' ? <ApproveMachine worker={worker} /> : <ChangeKinds worker={worker} />}
        </>
      )}
    </CardRow>
  );
}

function MachineState({ worker }: { worker: Worker }) {
  if (worker.status === 'pending') return <Badge tone="warning">{t('Waiting for approval')}</Badge>;
  if (!worker.online) return <Badge>{t('Offline')}</Badge>;
  const idle = worker.kinds.filter((kind) => !worker.asksFor.includes(kind) && !worker.worksOn.includes(kind));
  return (
    <>
      <Badge tone="success">{t('Online')}</Badge>
      {idle.length > 0 && (
        <Badge tone="warning">{t('Not asking for: {kinds}', { kinds: idle.map(nameOfKind).join(', ') })}</Badge>
      )}
    </>
  );
}

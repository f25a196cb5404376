import {
  CircleArrowUp,
  CircleCheck,
  CircleHelp,
  CircleSlash,
  CircleX,
  Clock,
  type LucideIcon,
  Undo2,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { rich, t } from '../i18n/t.ts';
import { TopicLink } from '../topics/topic-link.tsx';
import { Tile } from '../ui/avatar.tsx';
import { Badge } from '../ui/badge.tsx';
import { Commit } from '../ui/commit.tsx';
import { CardRow } from '../ui/section.tsx';
import { Time } from '../ui/time.tsx';
import type { Tone } from '../ui/tone.ts';
import { type Deploy, durationOf } from './deploy.ts';

const outcomes: Record<Deploy['outcome'], { label: string; icon: LucideIcon; tone: Tone }> = {
  queued: { label: t('deploy::Queued'), icon: Clock, tone: 'accent' },
  running: { label: t('deploy::Running'), icon: CircleArrowUp, tone: 'accent' },
  succeeded: { label: t('deploy::Succeeded'), icon: CircleCheck, tone: 'success' },
  failed: { label: t('deploy::Failed'), icon: CircleX, tone: 'danger' },
  unknown: { label: t('deploy::Outcome unknown'), icon: CircleHelp, tone: 'warning' },
  cancelled: { label: t('deploy::Cancelled'), icon: CircleSlash, tone: 'neutral' },
  lapsed: { label: t('deploy::Approval lapsed'), icon: CircleSlash, tone: 'neutral' },
};

export function DeployRow({ deploy, children }: { deploy: Deploy; children: ReactNode }) {
  const { topicId, title, commitSha, isLive, isRollback, approvedBy, approvedAt } = deploy;
  const { label, icon, tone } = outcomes[deploy.outcome];
  const duration = durationOf(deploy);

  return (
    <CardRow
      lead={<Tile icon={icon} tone={tone} />}
      title={
        <>
          <TopicLink topicId={topicId} title={title} />
          {isLive && <Badge tone="success">{t('Live')}</Badge>}
          {isRollback && <Badge icon={Undo2}>{t('noun::Rollback')}</Badge>}
        </>
      }
      detail={
        <>
          <Commit sha={commitSha} /> {label}
          {duration && ` · ${duration}`} ·{' '}
          {rich('approved by {name} {when}', { name: approvedBy, when: <Time value={approvedAt} /> })}
        </>
      }
    >
      {children}
    </CardRow>
  );
}

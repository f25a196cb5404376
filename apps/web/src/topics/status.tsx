import type { Outputs } from '@holdpoint/client';
import {
  CircleArrowUp,
  CircleCheck,
  CircleDashed,
  CircleDot,
  CircleDotDashed,
  CircleFadingArrowUp,
  CirclePause,
  CircleSlash,
  CircleX,
  type LucideIcon,
} from 'lucide-react';
import { t } from '../i18n/t.ts';
import { Badge } from '../ui/badge.tsx';
import { type Tone, toneText } from '../ui/tone.ts';
import type { Stage } from './filters.ts';

export type TopicStatus = Outputs['topic']['get']['status'];

type Look = { label: string; icon: LucideIcon; tone: Tone };

export const stageLooks: Record<Stage, Look> = {
  plan_ready: { label: t('Plan ready'), icon: CirclePause, tone: 'warning' },
  discussing: { label: t('Discussing'), icon: CircleDashed, tone: 'neutral' },
  plan_approved: { label: t('Plan approved'), icon: CircleDotDashed, tone: 'accent' },
  developing: { label: t('Developing'), icon: CircleDot, tone: 'accent' },
  dev_done: { label: t('Ready to deploy'), icon: CirclePause, tone: 'warning' },
  deploy_approved: { label: t('Deploy approved'), icon: CircleFadingArrowUp, tone: 'accent' },
  deploying: { label: t('Deploying'), icon: CircleArrowUp, tone: 'accent' },
  deployed: { label: t('Deployed'), icon: CircleCheck, tone: 'success' },
  deploy_failed: { label: t('Deploy failed'), icon: CircleX, tone: 'danger' },
  closed: { label: t('Closed'), icon: CircleSlash, tone: 'neutral' },
};

type Props = { status: TopicStatus; hasPlan: boolean };

function lookOf({ status, hasPlan }: Props): Look {
  return stageLooks[status === 'discussing' && hasPlan ? 'plan_ready' : status];
}

export function StatusIcon(props: Props) {
  const { icon: Icon, tone } = lookOf(props);
  return <Icon className={toneText[tone]} />;
}

export function StatusBadge(props: Props) {
  const { label, tone } = lookOf(props);
  return <Badge tone={tone}>{label}</Badge>;
}

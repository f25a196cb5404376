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
import { Badge } from '../ui/badge.tsx';
import { type Tone, toneText } from '../ui/tone.ts';

export type TopicStatus = Outputs['topic']['get']['status'];

type Look = { label: string; icon: LucideIcon; tone: Tone };

const planReady: Look = { label: 'Plan ready', icon: CirclePause, tone: 'warning' };

const looks: Record<TopicStatus, Look> = {
  discussing: { label: 'Discussing', icon: CircleDashed, tone: 'neutral' },
  plan_approved: { label: 'Plan approved', icon: CircleDotDashed, tone: 'accent' },
  developing: { label: 'Developing', icon: CircleDot, tone: 'accent' },
  dev_done: { label: 'Ready to deploy', icon: CirclePause, tone: 'warning' },
  deploy_approved: { label: 'Deploy approved', icon: CircleFadingArrowUp, tone: 'accent' },
  deploying: { label: 'Deploying', icon: CircleArrowUp, tone: 'accent' },
  deployed: { label: 'Deployed', icon: CircleCheck, tone: 'success' },
  deploy_failed: { label: 'Deploy failed', icon: CircleX, tone: 'danger' },
  closed: { label: 'Closed', icon: CircleSlash, tone: 'neutral' },
};

type Props = { status: TopicStatus; hasPlan: boolean };

function lookOf({ status, hasPlan }: Props): Look {
  return status === 'discussing' && hasPlan ? planReady : looks[status];
}

export function StatusIcon(props: Props) {
  const { icon: Icon, tone } = lookOf(props);
  return <Icon className={toneText[tone]} />;
}

export function StatusBadge(props: Props) {
  const { label, tone } = lookOf(props);
  return <Badge tone={tone}>{label}</Badge>;
}

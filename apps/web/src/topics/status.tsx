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

const statuses: Record<TopicStatus, { label: string; icon: LucideIcon; tone: Tone }> = {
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

export function StatusIcon({ status }: { status: TopicStatus }) {
  const { icon: Icon, tone } = statuses[status];
  return <Icon className={toneText[tone]} />;
}

export function StatusBadge({ status }: { status: TopicStatus }) {
  const { label, tone } = statuses[status];
  return <Badge tone={tone}>{label}</Badge>;
}

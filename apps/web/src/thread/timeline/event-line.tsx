import clsx from 'clsx';
import {
  Archive,
  ArchiveRestore,
  Check,
  CircleStop,
  Clock,
  Info,
  LockOpen,
  type LucideIcon,
  PackageCheck,
  Replace,
  Rocket,
  TimerOff,
  Undo2,
} from 'lucide-react';
import { Markdown } from '../../markdown/markdown.tsx';
import { Time } from '../../ui/time.tsx';
import { type Tone, toneText } from '../../ui/tone.ts';
import type { Post } from '../posts.ts';

const events: Record<NonNullable<Post['event']>, [LucideIcon, Tone]> = {
  plan_approved: [Check, 'success'],
  deploy_approved: [Rocket, 'success'],
  shipped: [PackageCheck, 'success'],
  reverted: [Undo2, 'danger'],
  rollback_prepared: [Undo2, 'neutral'],
  stopped: [CircleStop, 'danger'],
  closed: [Archive, 'neutral'],
  reopened: [ArchiveRestore, 'neutral'],
  expired: [TimerOff, 'warning'],
  lapsed: [TimerOff, 'warning'],
  released: [Undo2, 'neutral'],
  superseded: [Replace, 'neutral'],
  late_result: [Clock, 'warning'],
  slot_freed: [LockOpen, 'neutral'],
};

/** A system post: what happened, as one quiet line. */
export function EventLine({ post }: { post: Post }) {
  const [Icon, tone] = post.event ? events[post.event] : [Info, 'neutral' as const];

  return (
    <div className="flex gap-2.5 text-muted">
      <Icon className={clsx('mx-1 mt-0.5', toneText[tone])} />
      <div className="min-w-0 grow">
        <Markdown source={post} />
      </div>
      <Time value={post.createdAt} className="shrink-0 text-xs/5" />
    </div>
  );
}

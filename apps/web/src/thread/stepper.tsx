import clsx from 'clsx';
import { Circle, CircleCheck, CircleDot, CirclePause, CircleX } from 'lucide-react';
import { t } from '../i18n/t.ts';
import type { TopicStatus } from '../topics/status.tsx';
import type { Topic } from './topic.ts';

const STEPS = [t('Plan'), t('step::Approve plan'), t('Develop'), t('step::Approve deploy'), t('Deploy')];
const APPROVALS = [1, 3];

const stepOf: Record<Exclude<TopicStatus, 'closed'>, number> = {
  discussing: 0,
  plan_approved: 2,
  developing: 2,
  dev_done: 3,
  deploy_approved: 4,
  deploying: 4,
  deploy_failed: 4,
  deployed: STEPS.length,
};

const looks = {
  done: { icon: CircleCheck, color: 'text-success' },
  working: { icon: CircleDot, color: 'text-accent' },
  holding: { icon: CirclePause, color: 'text-warning' },
  failed: { icon: CircleX, color: 'text-danger' },
  ahead: { icon: Circle, color: 'text-line-strong' },
};

export function Stepper({ topic: { status, planPostId, release } }: { topic: Topic }) {
  if (status === 'closed') return null;
  const current = status === 'discussing' && planPostId ? 1 : stepOf[status];

  function lookOf(step: number) {
    if (step !== current) return step < current ? looks.done : looks.ahead;
    if (status === 'deploy_failed') return looks.failed;
    return APPROVALS.includes(step) ? looks.holding : looks.working;
  }

  return (
    <div className="shrink-0 border-b">
      <ol aria-label={t('Stage')} className="mx-auto flex h-10 max-w-3xl items-center gap-2 px-4 text-xs md:px-6">
        {STEPS.map((label, step) => {
          // A rollback repeats a commit, so nothing was planned or developed for it.
          if (release?.isRollback && step < stepOf.dev_done) return null;
          const { icon: Icon, color } = lookOf(step);
          return (
            <li
              key={label}
              aria-current={step === current ? 'step' : undefined}
              className="flex items-center gap-1.5 whitespace-nowrap not-last:grow not-last:after:ml-0.5 not-last:after:grow not-last:after:border-t not-last:after:border-line"
            >
              <Icon className={color} />
              <span
                className={clsx(
                  step === current ? 'font-medium' : 'text-muted',
                  step !== Math.min(current, STEPS.length - 1) && 'max-lg:sr-only',
                )}
              >
                {label}
              </span>
            </li>
          );
        })}
      </ol>
    </div>
  );
}

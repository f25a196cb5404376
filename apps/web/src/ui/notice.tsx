import clsx from 'clsx';
import { CircleAlert, CircleCheck, Info, type LucideIcon, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { explainError } from '../api/errors.ts';
import { VisibleText } from '../text/visible-text.tsx';
import { type Tone, toneBackground, toneText } from './tone.ts';

const icons: Record<Tone, LucideIcon> = {
  neutral: Info,
  accent: Info,
  success: CircleCheck,
  warning: TriangleAlert,
  danger: CircleAlert,
};

type Props = { tone?: Tone; icon?: LucideIcon; action?: ReactNode; children: ReactNode };

export function Notice({ tone = 'neutral', icon: Icon = icons[tone], action, children }: Props) {
  return (
    <div
      role={tone === 'danger' ? 'alert' : 'status'}
      className={clsx(
        'flex flex-wrap items-center justify-end gap-x-3 gap-y-2 rounded-lg px-3 py-2',
        toneBackground[tone],
      )}
    >
      <div className="flex min-w-0 grow basis-56 gap-2">
        <Icon className={clsx('mt-0.5', toneText[tone])} />
        <div className="min-w-0 wrap-anywhere">{children}</div>
      </div>
      {action}
    </div>
  );
}

/** The failed state of an action. Renders nothing while there is no error. */
export function ErrorNotice({ error, action }: { error: unknown; action?: ReactNode }) {
  if (!error) return null;
  return (
    <Notice tone="danger" action={action}>
      <VisibleText>{explainError(error)}</VisibleText>
    </Notice>
  );
}

import clsx from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Tone, toneBackground, toneText } from './tone.ts';

type Props = { tone?: Tone; icon?: LucideIcon; children: ReactNode };

export function Badge({ tone = 'neutral', icon: Icon, children }: Props) {
  return (
    <span
      className={clsx(
        'inline-flex h-5 shrink-0 items-center gap-1 rounded-full px-2 text-xs font-medium whitespace-nowrap',
        toneText[tone],
        toneBackground[tone],
      )}
    >
      {Icon && <Icon className="-ml-0.5 size-3" />}
      {children}
    </span>
  );
}

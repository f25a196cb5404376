import clsx from 'clsx';
import type { LucideIcon } from 'lucide-react';
import { type Tone, toneBackground, toneText } from './tone.ts';

const frame = 'grid size-6 shrink-0 place-items-center text-[0.6875rem] font-semibold uppercase select-none';

/** People are round. */
export function Avatar({ name }: { name: string }) {
  return (
    <span aria-hidden className={clsx(frame, 'rounded-full bg-accent-soft text-accent')}>
      {Array.from(name)[0]}
    </span>
  );
}

/** Machines and things are square. */
export function Tile({ icon: Icon, tone = 'neutral' }: { icon: LucideIcon; tone?: Tone }) {
  return (
    <span aria-hidden className={clsx(frame, 'rounded-md', toneText[tone], toneBackground[tone])}>
      <Icon className="size-3.5" />
    </span>
  );
}

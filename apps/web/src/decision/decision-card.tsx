import { CirclePause } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../i18n/t.ts';

type Props = { headline: string; summary?: ReactNode; actions: ReactNode; children?: ReactNode };

/** Where every kind of decision is made. The buttons come last, so that they stay put when the rest grows. */
export function DecisionCard({ headline, summary, actions, children }: Props) {
  return (
    <section
      aria-label={t('Decision')}
      className="flex flex-wrap items-center gap-x-4 gap-y-2.5 rounded-lg border border-warning/35 bg-warning-soft/60 p-3"
    >
      <div className="flex min-w-0 grow basis-64 gap-2">
        <CirclePause className="mt-0.5 text-warning" />
        <div className="min-w-0">
          <h2 className="font-semibold" aria-live="polite">
            {headline}
          </h2>
          <div className="text-muted">{summary}</div>
        </div>
      </div>
      <div className="flex w-full min-w-0 flex-col gap-2.5 empty:hidden">{children}</div>
      <div className="ml-auto flex flex-wrap justify-end gap-1.5">{actions}</div>
    </section>
  );
}

/** Pins a card, and what goes with it, under the text that it is about. */
export function DecisionDock({ children }: { children: ReactNode }) {
  return (
    // Reversed, so that it is the top that scrolls out of sight on a small screen, and never the buttons.
    <div className="flex max-h-[65%] shrink-0 flex-col-reverse overflow-y-auto">
      <div className="mx-auto flex w-full max-w-3xl flex-col gap-2 px-3 pt-1 pb-3 empty:hidden md:px-5 md:pb-4">
        {children}
      </div>
    </div>
  );
}

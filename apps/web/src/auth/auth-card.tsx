import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Logo } from '../ui/logo.tsx';
import { TabTitle } from '../ui/page.tsx';
import { LanguageSwitch } from './language-switch.tsx';

type Props = { title: string; description: ReactNode; footer?: ReactNode; isWide?: boolean; children?: ReactNode };

/** The frame of the pages that a person sees before they are in. */
export function AuthCard({ title, description, footer, isWide, children }: Props) {
  return (
    <main
      className={clsx(
        'mx-auto flex w-full flex-col items-center gap-6 px-4 pb-10',
        isWide ? 'max-w-108 pt-[5dvh] md:max-w-208' : 'max-w-108 pt-[12dvh]',
      )}
    >
      <TabTitle>{title}</TabTitle>
      <Logo />
      <div className="w-full space-y-5 rounded-xl border bg-surface p-6 shadow-control sm:p-8">
        <div className="space-y-1">
          <h1 className="text-lg font-semibold tracking-tight">{title}</h1>
          <p className="text-muted">{description}</p>
        </div>
        {children}
      </div>
      {footer && <div className="text-center text-balance text-muted">{footer}</div>}
      <LanguageSwitch />
    </main>
  );
}

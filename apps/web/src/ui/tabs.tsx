import { createLink } from '@tanstack/react-router';
import type { ComponentProps, ReactNode } from 'react';

type Props = { label: string; aside?: ReactNode; children: ReactNode };

/** Tabs that are links, so that each has an address. */
export function Tabs({ label, aside, children }: Props) {
  return (
    <div className="flex shrink-0 flex-wrap items-center justify-between gap-x-4 gap-y-1 border-b px-2 py-1.5 md:px-3">
      <nav aria-label={label} className="flex flex-wrap gap-1">
        {children}
      </nav>
      {aside}
    </div>
  );
}

function TabAnchor(props: ComponentProps<'a'>) {
  return (
    <a
      {...props}
      className="rounded-md px-2 py-1 font-medium text-muted hover:text-ink aria-[current=page]:bg-wash-strong aria-[current=page]:text-ink"
    />
  );
}

export const TabLink = createLink(TabAnchor);

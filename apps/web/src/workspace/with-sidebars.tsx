import type { ReactNode } from 'react';

type Props = { sidebars: Record<'wiring' | 'builds' | 'revisions' | 'serial', ReactNode>; children: ReactNode };

export function WithSidebars({ sidebars, children }: Props) {
  return (
    <div className="flex min-h-0 grow flex-col overflow-y-auto">
      {children}
      {sidebars.wiring}
      {sidebars.builds}
      {sidebars.revisions}
      {sidebars.serial}
    </div>
  );
}

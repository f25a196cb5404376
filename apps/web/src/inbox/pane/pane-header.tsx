import type { ReactNode } from 'react';
import { VisibleText } from '../../text/visible-text.tsx';

type Props = { title: string; actions?: ReactNode; children?: ReactNode };

export function PaneHeader({ title, actions, children }: Props) {
  return (
    <div className="flex shrink-0 items-start gap-3 border-b px-4 py-2.5 md:px-5">
      <div className="min-w-0 grow space-y-1">
        <h2 className="line-clamp-3 text-base font-semibold wrap-anywhere">
          <VisibleText>{title}</VisibleText>
        </h2>
        <div className="flex flex-wrap items-center gap-x-2 gap-y-1 text-muted empty:hidden">{children}</div>
      </div>
      <div className="flex gap-1.5">{actions}</div>
    </div>
  );
}

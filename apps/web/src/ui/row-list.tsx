import { createLink } from '@tanstack/react-router';
import type { ComponentProps, KeyboardEvent, ReactNode } from 'react';

/** A full-width list of `RowLink`s. The arrow keys move between them. */
export function RowList({ label, children }: { label: string; children: ReactNode }) {
  return (
    <ul aria-label={label} onKeyDown={moveFocus}>
      {children}
    </ul>
  );
}

function moveFocus(event: KeyboardEvent) {
  if (event.key !== 'ArrowDown' && event.key !== 'ArrowUp') return;
  event.preventDefault();
  const row = document.activeElement?.closest('li');
  const next = event.key === 'ArrowDown' ? row?.nextElementSibling : row?.previousElementSibling;
  next?.querySelector('a')?.focus();
}

const layout = 'flex min-h-11 items-center gap-3 px-4 py-2 md:px-5';

/** A row that leads nowhere. */
export function Row({ children }: { children: ReactNode }) {
  return <li className={`${layout} border-b`}>{children}</li>;
}

function RowAnchor(props: ComponentProps<'a'>) {
  return (
    <li className="border-b">
      <a {...props} data-row className={`${layout} -outline-offset-2 hover:bg-wash`} />
    </li>
  );
}

export const RowLink = createLink(RowAnchor);

/** A row's title and details: side by side where there is room, stacked on a phone. */
export function RowText({ title, children }: { title: ReactNode; children: ReactNode }) {
  return (
    <span className="flex min-w-0 grow flex-col gap-x-4 gap-y-0.5 sm:flex-row sm:items-center">
      <span className="grow truncate font-medium">{title}</span>
      <span className="flex min-w-0 shrink-0 items-center gap-x-3 text-xs text-muted">{children}</span>
    </span>
  );
}

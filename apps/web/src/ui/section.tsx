import { Children, type ReactNode, useDeferredValue, useId } from 'react';
import { ErrorNotice } from './notice.tsx';

type Props = { title: string; description?: ReactNode; action?: ReactNode; children?: ReactNode };

export function Section({ title, description, action, children }: Props) {
  const titleId = useId();
  return (
    <section aria-labelledby={titleId} className="space-y-3">
      <div className="flex items-end justify-between gap-4">
        <div className="min-w-0 wrap-anywhere">
          <h2 id={titleId} className="text-base font-semibold">
            {title}
          </h2>
          {description && <p className="text-muted">{description}</p>}
        </div>
        {action}
      </div>
      {children}
    </section>
  );
}

export function Card({ children }: { children: ReactNode }) {
  return <div className="rounded-lg border bg-raised p-4">{children}</div>;
}

/** They fill a screen. The rest follow in the background, since a thousand rows with their dialogs would hold up the page. */
const FIRST_ROWS = 25;

/** A bordered list of `CardRow`s, or the `empty` sentence when it has none. */
export function CardList({ empty, children }: { empty?: string; children?: ReactNode }) {
  const rows = Children.toArray(children);
  const count = useDeferredValue(Number.POSITIVE_INFINITY, FIRST_ROWS);
  if (rows.length === 0) return <p className="rounded-lg border border-dashed p-5 text-center text-muted">{empty}</p>;
  return <ul className="divide-y rounded-lg border bg-raised">{rows.slice(0, count)}</ul>;
}

type RowProps = {
  lead: ReactNode;
  title: ReactNode;
  detail: ReactNode;
  error?: unknown;
  footer?: ReactNode;
  children?: ReactNode;
};

export function CardRow({ lead, title, detail, error, footer, children }: RowProps) {
  return (
    <li className="flex flex-wrap items-center gap-x-3 gap-y-2 px-4 py-2.5">
      {lead}
      <div className="min-w-0 grow basis-32 wrap-anywhere">
        <div className="flex flex-wrap items-center gap-x-2 font-medium">{title}</div>
        <div className="text-xs text-muted">{detail}</div>
      </div>
      <div className="ml-auto flex items-center gap-1.5">{children}</div>
      <div className="w-full empty:hidden">
        {footer}
        <ErrorNotice error={error} />
      </div>
    </li>
  );
}

import { revealHidden } from '@holdpoint/domain/reveal-hidden';
import { ChevronRight } from 'lucide-react';
import { createContext, type ReactNode, use } from 'react';
import { VisibleText } from '../text/visible-text.tsx';

/** A number to show before the tab's title. */
export const TitleCount = createContext(0);

export function TabTitle({ children }: { children: string }) {
  const count = use(TitleCount);
  return <title>{`${count > 0 ? `(${count}) ` : ''}${revealHidden(children)} · Holdpoint`}</title>;
}

type Props = { title: string; parent?: ReactNode; badge?: ReactNode; actions?: ReactNode; children: ReactNode };

/** A page inside the shell: a bar that says where you are, and the content under it. */
export function Page({ title, parent, badge, actions, children }: Props) {
  return (
    <>
      <TabTitle>{title}</TabTitle>
      <header className="flex min-h-12 shrink-0 items-center gap-2 border-b px-4 py-2 md:px-5">
        {parent && (
          <>
            <span className="max-w-[35%] shrink-0 truncate text-muted hover:text-ink">{parent}</span>
            <ChevronRight className="-mx-0.5 size-3.5 text-muted" />
          </>
        )}
        <h1 className="truncate font-semibold">
          <VisibleText>{title}</VisibleText>
        </h1>
        {badge}
        <div className="ml-auto flex items-center gap-1.5">{actions}</div>
      </header>
      {children}
    </>
  );
}

/** Scrolling content at the page's full width. */
export function PageBody({ children }: { children: ReactNode }) {
  return <div className="relative flex min-h-0 grow flex-col overflow-y-auto">{children}</div>;
}

/** Scrolling content at a width that suits forms. */
export function PageColumn({ children }: { children: ReactNode }) {
  return (
    <PageBody>
      <div className="mx-auto w-full max-w-2xl space-y-9 px-4 py-6 md:py-9">{children}</div>
    </PageBody>
  );
}

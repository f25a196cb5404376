import { createLink } from '@tanstack/react-router';
import clsx from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ComponentProps } from 'react';

function NavAnchor({ icon: Icon, className, children, ...props }: ComponentProps<'a'> & { icon: LucideIcon }) {
  return (
    <a
      {...props}
      className={clsx(
        'flex h-9 min-w-0 items-center gap-2 rounded-md px-2.5 font-medium -outline-offset-2 md:h-7.5 md:px-2',
        'text-muted hover:bg-wash hover:text-ink aria-[current=page]:bg-wash-strong aria-[current=page]:text-ink',
        className,
      )}
    >
      <Icon />
      {children}
    </a>
  );
}

export const NavLink = createLink(NavAnchor);

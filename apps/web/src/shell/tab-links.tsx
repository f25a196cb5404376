import { useMatch } from '@tanstack/react-router';
import clsx from 'clsx';
import { InboxCount } from '../inbox/inbox-count.tsx';
import { type PartKey, tabs } from '../workspace/parts.ts';
import { NavLink } from './nav-link.tsx';

/** Entries of the main navigation. A phone has room for their icons only. */
export function TabLinks({ keys }: { keys: PartKey<'tabs'>[] }) {
  const build = useMatch({ from: '/app/builds/$buildId', shouldThrow: false });
  const request = useMatch({ from: '/app/requests/$requestId', shouldThrow: false });
  const parent = (build && 'projects') || (request && 'ai_pet');

  return keys.map((key) => (
    <NavLink
      key={key}
      to={tabs[key].to}
      icon={tabs[key].icon}
      // Each board has an entry of its own.
      activeOptions={{ exact: key === 'boards' }}
      className={clsx('shrink-0', key === parent && 'bg-wash-strong')}
    >
      <span className="grow truncate max-md:sr-only">{tabs[key].label}</span>
      {key === 'inbox' && <InboxCount />}
    </NavLink>
  ));
}

import { Bot, CircleUser, Cpu, Inbox, LayoutGrid, Users } from 'lucide-react';
import { useAccount } from '../auth/session.ts';
import { InboxCount } from '../inbox/inbox-count.tsx';
import { NavLink } from './nav-link.tsx';

/** What the sidebar becomes on a phone. */
export function TopBar() {
  const account = useAccount();

  return (
    <nav aria-label="Main" className="flex shrink-0 items-center gap-0.5 border-b py-1 pr-2 pl-4 md:hidden">
      <img src="/logo.svg" alt="Holdpoint" className="mr-2 size-5" />
      <NavLink to="/" icon={Inbox}>
        <Label>Inbox</Label>
        <InboxCount />
      </NavLink>
      <NavLink to="/boards" icon={LayoutGrid}>
        <Label>Boards</Label>
      </NavLink>
      <NavLink to="/projects" icon={Cpu}>
        <Label>Projects</Label>
      </NavLink>
      <NavLink to="/agent" icon={Bot} className="mr-auto">
        <Label>AI agent</Label>
      </NavLink>
      {account.isAdmin && <NavLink to="/people" icon={Users} aria-label="People" />}
      <NavLink to="/account" icon={CircleUser} aria-label={`Account: ${account.username}`} />
    </nav>
  );
}

/** A phone has room for the name of the current page only. */
function Label({ children }: { children: string }) {
  return <span className="truncate max-sm:not-in-aria-[current=page]:sr-only">{children}</span>;
}

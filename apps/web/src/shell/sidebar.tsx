import { useSuspenseQuery } from '@tanstack/react-query';
import { useMatch } from '@tanstack/react-router';
import { Bot, CirclePause, CircleUser, Cpu, Inbox, LayoutGrid, Plus, SquareKanban, Users } from 'lucide-react';
import { trpc } from '../api/trpc.ts';
import { useAccount } from '../auth/session.ts';
import { InboxCount } from '../inbox/inbox-count.tsx';
import { VisibleText } from '../text/visible-text.tsx';
import { ButtonLink } from '../ui/button.tsx';
import { Logo } from '../ui/logo.tsx';
import { NavLink } from './nav-link.tsx';

export function Sidebar() {
  const account = useAccount();
  const { data: boards } = useSuspenseQuery(trpc.board.list.queryOptions());
  const thread = useMatch({ from: '/app/topics/$topicId', shouldThrow: false });
  const build = useMatch({ from: '/app/builds/$buildId', shouldThrow: false });
  const request = useMatch({ from: '/app/requests/$requestId', shouldThrow: false });

  return (
    <nav aria-label="Main" className="hidden w-56 shrink-0 flex-col gap-px p-2 md:flex">
      <div className="mb-1 flex h-12 items-center px-1.5">
        <Logo />
      </div>
      <NavLink to="/" icon={Inbox}>
        <span className="grow">Inbox</span>
        <InboxCount />
      </NavLink>
      <NavLink to="/boards" icon={LayoutGrid} activeOptions={{ exact: true }}>
        Boards
      </NavLink>
      <NavLink to="/projects" icon={Cpu} className={build && 'bg-wash-strong'}>
        Projects
      </NavLink>
      <NavLink to="/agent" icon={Bot} className={request && 'bg-wash-strong'}>
        AI agent
      </NavLink>

      <div className="mt-4 flex items-center justify-between pl-2">
        <span className="text-xs font-medium text-muted">Your boards</span>
        <ButtonLink to="/boards/new" variant="ghost" size="sm" icon={Plus} aria-label="Add a board" />
      </div>
      <div className="min-h-0 grow space-y-px overflow-y-auto">
        {boards.items.map(({ id, name, status }) => (
          <NavLink
            key={id}
            to="/boards/$boardId"
            params={{ boardId: id }}
            className={id === thread?.loaderData?.boardId ? 'bg-wash-strong' : undefined}
            icon={status === 'paused' ? CirclePause : SquareKanban}
          >
            <span className="truncate">
              <VisibleText>{name}</VisibleText>
            </span>
          </NavLink>
        ))}
      </div>

      {account.isAdmin && (
        <NavLink to="/people" icon={Users}>
          People
        </NavLink>
      )}
      <NavLink to="/account" icon={CircleUser} aria-label={`Account: ${account.username}`}>
        <span className="truncate">{account.username}</span>
      </NavLink>
    </nav>
  );
}

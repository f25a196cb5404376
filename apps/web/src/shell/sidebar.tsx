import { useSuspenseQuery } from '@tanstack/react-query';
import { useMatch } from '@tanstack/react-router';
import { CirclePause, CircleUser, Plus, SquareKanban, Users } from 'lucide-react';
import { trpc } from '../api/trpc.ts';
import { useAccount } from '../auth/session.ts';
import { t } from '../i18n/t.ts';
import { PaletteButton } from '../palette/overlays.tsx';
import { usePreferences } from '../preferences/preferences.ts';
import { VisibleText } from '../text/visible-text.tsx';
import { useWarmTopics } from '../topics/warm-topics.ts';
import { ButtonLink } from '../ui/button.tsx';
import { Logo } from '../ui/logo.tsx';
import { Widgets } from '../widgets/widgets.tsx';
import { shown } from '../workspace/parts.ts';
import { NavLink } from './nav-link.tsx';
import { TabLinks } from './tab-links.tsx';

export function Sidebar() {
  const account = useAccount();
  const { data: boards } = useSuspenseQuery(trpc.board.list.queryOptions());
  const thread = useMatch({ from: '/app/topics/$topicId', shouldThrow: false });
  const preferences = usePreferences();
  const { pinned, loose } = shown(preferences.tabs);
  useWarmTopics(boards.items.length > 0);

  return (
    <nav aria-label={t('Main')} className="hidden w-56 shrink-0 flex-col gap-px p-2 md:flex">
      <div className="mb-1 flex h-12 items-center px-1.5">
        <Logo />
      </div>
      <PaletteButton />
      <TabLinks keys={pinned} />
      {pinned.length > 0 && <hr className="mx-2 my-1.5" />}
      <TabLinks keys={loose} />

      <div className="mt-4 flex items-center justify-between pl-2">
        <span className="text-xs font-medium text-muted">{t('Your boards')}</span>
        <ButtonLink to="/boards/new" variant="ghost" size="sm" icon={Plus} aria-label={t('Add a board')} />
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

      <div className="mb-2 max-h-[45%] shrink-0 space-y-2 overflow-y-auto empty:hidden">
        <Widgets keys={shown(preferences.widgets).pinned} />
      </div>
      {account.isAdmin && (
        <NavLink to="/people" icon={Users}>
          {t('People')}
        </NavLink>
      )}
      <NavLink to="/account" icon={CircleUser} aria-label={t('Account: {username}', { username: account.username })}>
        <span className="truncate">{account.username}</span>
      </NavLink>
    </nav>
  );
}

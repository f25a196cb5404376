import { useSuspenseQuery } from '@tanstack/react-query';
import { type NavigateOptions, useNavigate } from '@tanstack/react-router';
import {
  CircleUser,
  Coins,
  Keyboard,
  type LucideIcon,
  Plus,
  Rocket,
  Server,
  Settings,
  SquareKanban,
  Users,
} from 'lucide-react';
import { use } from 'react';
import { trpc } from '../api/trpc.ts';
import { useAccount } from '../auth/session.ts';
import { t } from '../i18n/t.ts';
import { tabs } from '../workspace/parts.ts';
import { OpenOverlay } from './overlays.tsx';

export type Command = { id: string; label: string; detail?: string; icon: LucideIcon; run: () => void };

/** The places and actions whose names hold every word that was typed. None of them approves anything. */
export function useCommands(typed: string): Command[] {
  const { isAdmin } = useAccount();
  const boards = useSuspenseQuery(trpc.board.list.queryOptions()).data.items;
  const navigate = useNavigate();
  const open = use(OpenOverlay);
  const go = (label: string, icon: LucideIcon, to: NavigateOptions) => ({ label, icon, run: () => navigate(to) });

  const commands = [
    ...Object.values(tabs).map(({ label, icon, to }) => go(label, icon, { to })),
    ...boards.flatMap(({ id: boardId, name, role }) => {
      const params = { boardId };
      return [
        go(name, SquareKanban, { to: '/boards/$boardId', params }),
        role !== 'viewer' && go(t('New topic in {name}', { name }), Plus, { to: '/boards/$boardId/new', params }),
        ...(typed.trim() ? pagesOf(name) : []).map(({ label, icon, to }) => go(label, icon, { to, params })),
      ];
    }),
    go(t('New board'), Plus, { to: '/boards/new' }),
    go(t('New project'), Plus, { to: '/projects/new' }),
    go(t('Account'), CircleUser, { to: '/account' }),
    isAdmin && go(t('People'), Users, { to: '/people' }),
    { label: t('Keyboard shortcuts'), icon: Keyboard, run: () => open('shortcuts') },
  ];

  const words = typed.toLowerCase().split(/\s+/);
  return commands
    .filter((command) => command !== false)
    .map((command, index) => ({ ...command, id: `command ${index}` }))
    .filter(({ label }) => words.every((word) => label.toLowerCase().includes(word)));
}

/** Offered only once something is typed, since each board has so many. */
function pagesOf(name: string) {
  return [
    { label: t('Deploys of {name}', { name }), icon: Rocket, to: '/boards/$boardId/deploys' },
    { label: t('Cost of {name}', { name }), icon: Coins, to: '/boards/$boardId/cost' },
    { label: t('Settings of {name}', { name }), icon: Settings, to: '/boards/$boardId/settings' },
    { label: t('Members of {name}', { name }), icon: Users, to: '/boards/$boardId/settings/members' },
    { label: t('Machines of {name}', { name }), icon: Server, to: '/boards/$boardId/settings/machines' },
  ] as const;
}

import { t } from '../i18n/t.ts';
import { ButtonLink } from '../ui/button.tsx';
import { type Board, may } from './board.ts';

const tabs = {
  general: { to: '/boards/$boardId/settings', label: t('Open settings') },
  machines: { to: '/boards/$boardId/settings/machines', label: t('Manage machines') },
} as const;

/** Leads those who can mend a problem to where they do it. Others get no button. */
export function SettingsButton({ board, tab = 'general' }: { board: Board; tab?: keyof typeof tabs }) {
  if (!may(board, 'manage')) return null;
  return (
    <ButtonLink size="sm" to={tabs[tab].to} params={{ boardId: board.id }}>
      {tabs[tab].label}
    </ButtonLink>
  );
}

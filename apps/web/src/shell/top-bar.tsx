import { CircleUser, Users } from 'lucide-react';
import { useAccount } from '../auth/session.ts';
import { t } from '../i18n/t.ts';
import { PaletteButton } from '../palette/overlays.tsx';
import { usePreferences } from '../preferences/preferences.ts';
import { shown } from '../workspace/parts.ts';
import { NavLink } from './nav-link.tsx';
import { TabLinks } from './tab-links.tsx';

/** What the sidebar becomes on a phone. */
export function TopBar() {
  const { username, isAdmin } = useAccount();
  const { pinned, loose } = shown(usePreferences().tabs);

  return (
    <nav
      aria-label={t('Main')}
      className="relative flex shrink-0 items-center overflow-x-auto border-b px-1.5 py-1 md:hidden"
    >
      <img src="/logo.svg" alt="Holdpoint" className="mx-2.5 size-5 max-sm:hidden" />
      <TabLinks keys={[...pinned, ...loose]} />
      <div className="ml-auto flex">
        <PaletteButton />
        {isAdmin && <NavLink to="/people" icon={Users} aria-label={t('People')} />}
        <NavLink to="/account" icon={CircleUser} aria-label={t('Account: {username}', { username })} />
      </div>
    </nav>
  );
}

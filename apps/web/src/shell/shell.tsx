import { Outlet } from '@tanstack/react-router';
import { useLayoutEffect } from 'react';
import { useLeaveWhenSignedOut } from '../auth/session.ts';
import { t } from '../i18n/t.ts';
import { WaitingInTitle } from '../inbox/waiting-in-title.tsx';
import { LiveUpdates } from '../live/live-updates.tsx';
import { Overlays } from '../palette/overlays.tsx';
import { applyTheme } from '../preferences/appearance.ts';
import { usePreferences } from '../preferences/preferences.ts';
import { Sidebar } from './sidebar.tsx';
import { TopBar } from './top-bar.tsx';

export function Shell() {
  useLeaveWhenSignedOut();
  const { theme } = usePreferences();
  useLayoutEffect(() => applyTheme(theme), [theme]);

  return (
    <div className="flex h-dvh flex-col md:flex-row">
      <a href="#main" className="fixed top-2 left-2 z-10 rounded-md bg-raised px-3 py-2 shadow-popup not-focus:sr-only">
        {t('Skip to content')}
      </a>
      <Overlays>
        <Sidebar />
        <TopBar />
      </Overlays>
      <main
        id="main"
        className="relative flex min-h-0 min-w-0 grow flex-col overflow-hidden bg-surface md:my-2 md:mr-2 md:rounded-lg md:border md:shadow-control"
      >
        <LiveUpdates />
        <WaitingInTitle>
          <Outlet />
        </WaitingInTitle>
      </main>
    </div>
  );
}

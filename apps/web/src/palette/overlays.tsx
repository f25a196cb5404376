import { lazyRouteComponent } from '@tanstack/react-router';
import { Search } from 'lucide-react';
import { createContext, type ReactNode, Suspense, use, useEffect, useState } from 'react';
import { t } from '../i18n/t.ts';
import { modifier, useShortcut } from '../keyboard/use-shortcut.ts';

const overlays = {
  palette: lazyRouteComponent(() => import('./palette.tsx'), 'Palette'),
  shortcuts: lazyRouteComponent(() => import('../keyboard/shortcut-sheet.tsx'), 'ShortcutSheet'),
};
const PRELOAD_AFTER_MS = 2000;

type Name = keyof typeof overlays;

export const OpenOverlay = createContext((_name: Name) => {});

/** The command palette and the list of shortcuts, which open over any page. */
export function Overlays({ children }: { children: ReactNode }) {
  const [name, setName] = useState<Name>();
  const Overlay = name && overlays[name];

  function open(next: Name, event?: Event) {
    event?.preventDefault();
    // Loaded first, since React holds back for a while what has once suspended.
    void Promise.resolve(overlays[next].preload?.()).then(() => setName(next));
  }
  // Or the first letters typed after Cmd+K would reach the page.
  useEffect(() => {
    const timer = setTimeout(() => overlays.palette.preload?.(), PRELOAD_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);
  useShortcut('mod+k', (event) => open('palette', event));
  useShortcut('?', (event) => open('shortcuts', event));

  return (
    <OpenOverlay value={open}>
      {children}
      <Suspense>{Overlay && <Overlay onClose={() => setName(undefined)} />}</Suspense>
    </OpenOverlay>
  );
}

/** The way to the palette for a pointer or a finger. */
export function PaletteButton() {
  const open = use(OpenOverlay);
  return (
    <button
      type="button"
      aria-keyshortcuts="Control+K Meta+K"
      className="flex h-9 shrink-0 cursor-pointer items-center gap-2 rounded-md px-2.5 font-medium text-muted -outline-offset-2 hover:bg-wash hover:text-ink md:h-7.5 md:px-2"
      onClick={() => open('palette')}
    >
      <Search />
      <span className="grow text-left max-md:sr-only">{t('Go to…')}</span>
      <kbd aria-hidden className="font-sans text-xs font-normal max-md:hidden">{`${modifier} K`}</kbd>
    </button>
  );
}

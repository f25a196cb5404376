import { useEffect, useEffectEvent } from 'react';

export const modifier = /Mac|iPhone|iPad/.test(navigator.userAgent) ? '⌘' : 'Ctrl';

const FIELDS = 'input, textarea, select, [contenteditable]';

/**
 * Calls `run` on a key, written as in `j`, `?` or `mod+k`, unless a dialog or a control has a use of its own for it.
 * A bare key is left to a field that has the focus.
 */
export function useShortcut(shortcut: string, run: (event: KeyboardEvent) => void): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (event.defaultPrevented || event.isComposing || spell(event) !== shortcut) return;
    if (isWithin(event, '[role=dialog]') || (!shortcut.startsWith('mod+') && isWithin(event, FIELDS))) return;
    run(event);
  });

  useEffect(() => {
    window.addEventListener('keydown', onKeyDown);
    return () => window.removeEventListener('keydown', onKeyDown);
  }, []);
}

export function isWithin({ target }: Event, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}

function spell({ key = '', code, metaKey, ctrlKey, altKey }: KeyboardEvent): string {
  // On a layout with no Latin letters, a key is known by its place.
  const name = /^\P{ASCII}$/u.test(key) && code.startsWith('Key') ? code.slice(3) : key;
  return `${metaKey || ctrlKey ? 'mod+' : ''}${altKey ? 'alt+' : ''}${name.toLowerCase()}`;
}

import { useEffect, useState } from 'react';
import { useAccount } from '../auth/session.ts';

/** Text that outlives the page: it is kept in this browser, for this person, until it is sent or emptied. */
export function useDraft(name: string) {
  const key = `draft:${useAccount().id}:${name}`;
  const [text, setText] = useState(() => read(key));

  // The same draft may be open in another tab.
  useEffect(() => {
    const follow = (event: StorageEvent) => event.key === key && setText(event.newValue ?? '');
    window.addEventListener('storage', follow);
    return () => window.removeEventListener('storage', follow);
  }, [key]);

  function set(next: string) {
    setText(next);
    write(key, next);
  }

  /** Removes what was sent, and keeps whatever was typed while it was on its way. */
  function clear(sent: string) {
    const remainder = (current: string) => (current.startsWith(sent) ? current.slice(sent.length) : current);
    setText(remainder);
    write(key, remainder(read(key)));
  }

  return { text, set, clear };
}

// Storage throws when it is full or switched off. The text is then still on screen, which is all that can be done.

function read(key: string): string {
  try {
    return localStorage.getItem(key) ?? '';
  } catch {
    return '';
  }
}

function write(key: string, text: string) {
  try {
    if (text) localStorage.setItem(key, text);
    else localStorage.removeItem(key);
  } catch {}
}

import { useNavigate, useRouter } from '@tanstack/react-router';
import { ChevronDown, ChevronUp, X } from 'lucide-react';
import { t } from '../i18n/t.ts';
import { useShortcut } from '../keyboard/use-shortcut.ts';
import { Button } from '../ui/button.tsx';
import { keyOf, parseSelection, selectionOf } from './selection.ts';
import type { InboxEntry } from './use-inbox-rows.ts';

/** Moves through the list, by key or by button. Nothing else does: a decision never opens the next item by itself. */
export function Stepping({ rows, isOpen }: { rows: InboxEntry[]; isOpen: boolean }) {
  const router = useRouter();
  const navigate = useNavigate();

  function step(by: 1 | -1) {
    // Not the item on screen, which lags behind quick presses.
    const openKey = keyOf(parseSelection(router.latestLocation.search));
    const index = rows.findIndex(({ key }) => key === openKey);
    const next = rows[index === -1 ? 0 : index + by];
    if (!next) return;
    document.getElementById(next.key)?.focus();
    void navigate({ to: '/', search: selectionOf(next.item), replace: isOpen });
  }
  const close = () => isOpen && navigate({ to: '/' });

  useShortcut('j', () => step(1));
  useShortcut('k', () => step(-1));
  useShortcut('escape', close);

  if (!isOpen) return null;
  return (
    <>
      <Button variant="ghost" size="sm" icon={ChevronUp} aria-label={t('Previous item')} onClick={() => step(-1)} />
      <Button variant="ghost" size="sm" icon={ChevronDown} aria-label={t('Next item')} onClick={() => step(1)} />
      <Button variant="ghost" size="sm" icon={X} aria-label={t('Back to the list')} onClick={close} />
    </>
  );
}

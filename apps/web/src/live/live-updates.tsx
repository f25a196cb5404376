import { useSubscription } from '@trpc/tanstack-react-query';
import { WifiOff } from 'lucide-react';
import { useEffect, useState } from 'react';
import { refresh } from '../api/query-client.ts';
import { trpc } from '../api/trpc.ts';
import { t } from '../i18n/t.ts';
import { applyChange } from './apply-change.ts';
import { useTabVisible } from './use-tab-visible.ts';

/** How long the stream may be down before the person is told, and how long a refused one waits to try again. */
const PATIENCE_MS = 2000;

/** Keeps the screen current, and says so when it cannot. */
export function LiveUpdates() {
  // Browsers allow six connections to a host, so hidden tabs give theirs up. A new stream starts with a resync.
  const enabled = useTabVisible();
  const { status, reset } = useSubscription(
    trpc.live.changes.subscriptionOptions(undefined, { enabled, onData: applyChange }),
  );
  const isDown = enabled && status !== 'pending';
  const [isLate, setLate] = useState(false);

  useEffect(() => {
    if (!isDown) return setLate(false);
    const timer = setTimeout(() => setLate(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [isDown]);

  // The browser reconnects a broken stream by itself, but not one that was refused or ended.
  useEffect(() => {
    if (!isDown || status === 'connecting') return;
    const timer = setTimeout(() => refresh(trpc.account.get.pathFilter()).then(reset), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [isDown, status, reset]);

  return (
    <div role="status" className="flex shrink-0 justify-center gap-2 bg-warning-soft px-4 not-empty:py-1.5">
      {isLate && (
        <>
          <WifiOff className="mt-0.5 text-warning" />
          {t('Reconnecting. What you see may be out of date.')}
        </>
      )}
    </div>
  );
}

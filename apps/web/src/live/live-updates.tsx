import { WifiOff } from 'lucide-react';
import { useEffect, useState } from 'react';
import { refresh } from '../api/query-client.ts';
import { trpc } from '../api/trpc.ts';
import { useAccount } from '../auth/session.ts';
import { t } from '../i18n/t.ts';
import { applyChange } from './apply-change.ts';
import { shareStream } from './share-stream.ts';

/** How long the stream may be down before the person is told. */
const PATIENCE_MS = 2000;

/** Keeps the screen current, and says so when it cannot. */
export function LiveUpdates() {
  const personId = useAccount().id;
  const [isDown, setDown] = useState(false);
  const [isLate, setLate] = useState(false);

  useEffect(
    () =>
      shareStream(`changes:${personId}`, (news) => {
        setDown(news.type === 'down');
        if (news.type !== 'down') applyChange(news);
      }),
    [personId],
  );

  useEffect(() => {
    if (!isDown) return setLate(false);
    const timer = setInterval(() => {
      setLate(true);
      // It may be down because the session has ended.
      if (document.visibilityState === 'visible') void refresh(trpc.account.get.pathFilter());
    }, PATIENCE_MS);
    return () => clearInterval(timer);
  }, [isDown]);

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

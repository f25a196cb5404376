import { client } from '../api/trpc.ts';
import type { Change } from './apply-change.ts';

/** How long a stream that was refused or ended waits to try again. The browser mends a broken one by itself. */
const RETRY_MS = 2000;

/** What a stream has to tell: a change, or that it is down. Any change means that it is up. */
export type News = Change | { type: 'down' };

/** Keeps one stream of changes open until the function that it returns is called. */
export function openStream(onNews: (news: News) => void): () => void {
  let retry: number | undefined;

  function retryLater() {
    onNews({ type: 'down' });
    window.clearTimeout(retry);
    retry = window.setTimeout(() => {
      subscription.unsubscribe();
      subscription = subscribe();
    }, RETRY_MS);
  }

  const subscribe = () =>
    client.live.changes.subscribe(undefined, {
      onData: onNews,
      onError: retryLater,
      onStopped: retryLater,
      onConnectionStateChange: ({ state }) => state === 'connecting' && onNews({ type: 'down' }),
    });
  let subscription = subscribe();

  return () => {
    window.clearTimeout(retry);
    subscription.unsubscribe();
  };
}

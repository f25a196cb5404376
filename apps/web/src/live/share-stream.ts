import { type News, openStream } from './stream.ts';

/** The server says something every 30 seconds, so a longer silence means that the stream or its tab is dead. */
const SILENCE_MS = 40_000;
const TICK_MS = 1000;
/** A tick that comes this late means that the device slept, and its connections died without a word. */
const SLEPT_MS = 10_000;

type Message = News | { type: 'lead'; rank: number } | { type: 'resign' };

/**
 * Over HTTP/1.1 a browser opens six connections to a host, so all of a person's tabs share one stream. The tab that was
 * looked at last holds it, since a browser may freeze any other, and passes its news on. Web Locks would need HTTPS.
 */
export function shareStream(name: string, onNews: (news: News) => void): () => void {
  const channel = new BroadcastChannel(name);
  const listening = new AbortController();
  const { signal } = listening;
  const tell = (message: Message) => channel.postMessage(message);
  const isVisible = () => document.visibilityState === 'visible';

  let held: { rank: number; close: () => void } | undefined;
  let heardAt = Date.now();
  let tickedAt = Date.now();

  function hear(news: News) {
    heardAt = Date.now();
    onNews(news);
  }

  function letGo() {
    held?.close();
    held = undefined;
  }

  /** Always with a new stream, which starts with a resync. */
  function lead() {
    letGo();
    // The later claim wins. The fraction parts two that are made at once.
    const rank = Date.now() + Math.random();
    tell({ type: 'lead', rank });
    heardAt = Date.now();
    const close = openStream((news) => {
      tell(news);
      hear(news);
    });
    held = { rank, close };
  }

  function resign() {
    if (held) tell({ type: 'resign' });
    letGo();
  }

  channel.onmessage = ({ data: message }: MessageEvent<Message>) => {
    if (message.type === 'resign') lead();
    else if (message.type !== 'lead') hear(message);
    else if (held && held.rank > message.rank) tell({ type: 'lead', rank: held.rank });
    else letGo();
  };

  // A hidden tab's timers are slowed, which would look like sleep.
  const ticker = window.setInterval(() => {
    const hasSlept = isVisible() && Date.now() - tickedAt > SLEPT_MS;
    tickedAt = Date.now();
    if (hasSlept || tickedAt - heardAt > SILENCE_MS) lead();
  }, TICK_MS);

  document.addEventListener('visibilitychange', () => isVisible() && lead(), { signal });
  window.addEventListener('focus', () => held || lead(), { signal });
  window.addEventListener('online', lead, { signal });
  window.addEventListener('pagehide', resign, { signal });
  lead();

  return () => {
    resign();
    listening.abort();
    window.clearInterval(ticker);
    channel.close();
  };
}

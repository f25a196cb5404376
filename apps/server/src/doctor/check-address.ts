import { type Finding, findings } from './finding.ts';

const PATIENCE_MS = 5000;

interface Addressing {
  host: string;
  publicUrl: string | undefined;
  trustProxy: string[] | undefined;
}

const isLoopback = (host: string) => /^(localhost|127(\.\d+){3}|\[?::1\]?)$/.test(host);

/** Whether the settings fit together. */
export function checkProxy({ host, publicUrl, trustProxy }: Addressing): Finding {
  const { ok, warning } = findings('proxy');
  const url = publicUrl ? new URL(publicUrl) : undefined;
  if (url?.protocol === 'https:') {
    return trustProxy
      ? ok(`The proxy at ${trustProxy.join(', ')} is believed about who calls.`)
      : warning(
          'A proxy serves HTTPS, but is not trusted: all callers have its address, and share their rate limits.',
          "Set HOLDPOINT_TRUST_PROXY to the proxy's address.",
        );
  }
  if (trustProxy && !url)
    return warning('A proxy is trusted, but its address is not known.', 'Set HOLDPOINT_URL to what people type.');
  if (isLoopback(url?.hostname ?? host)) return ok('People reach Holdpoint on this machine, and need none.');
  return warning(
    'Passwords and tokens cross the network unencrypted.',
    'Put a proxy with TLS in front, and set HOLDPOINT_URL to its https address.',
  );
}

/** Asks the server itself, and then by the way that people come. */
export async function checkServer(localUrl: string, publicUrl: string | undefined): Promise<Finding[]> {
  const [server, address] = [findings('server'), findings('address')];
  const [local, outside] = await Promise.all([whyNotReady(localUrl), publicUrl && whyNotReady(publicUrl)]);
  const own = local
    ? server.warning(
        `No server is ready at ${localUrl} (${local}).`,
        'Start one, or give this command its --port. If it runs, read its log.',
      )
    : server.ok(`A server is ready at ${localUrl}.`);
  if (!publicUrl) return [own];
  if (!outside) return [own, address.ok(`A server is ready at ${publicUrl}.`)];
  const advice = local
    ? 'Check this again once the server is ready.'
    : `Check HOLDPOINT_URL, its DNS name and certificate, and that the proxy passes it to ${localUrl}.`;
  return [own, address.warning(`From this machine, ${publicUrl} leads to no ready server (${outside}).`, advice)];
}

async function whyNotReady(origin: string): Promise<string | undefined> {
  // A timer of our own keeps the process alive: Node 20's fetch can lose a connection that is closed as it opens.
  const impatience = new AbortController();
  const timer = setTimeout(() => impatience.abort(new Error('no answer')), PATIENCE_MS);
  try {
    const response = await fetch(`${origin}/readyz`, { redirect: 'manual', signal: impatience.signal });
    const text = await response.text();
    if (response.status !== 200) return `HTTP ${response.status}`;
    return text === 'ready\n' ? undefined : 'something else answers';
  } catch (error) {
    const { cause, message } = error as Error & { cause?: NodeJS.ErrnoException };
    return cause?.code ?? cause?.message ?? message;
  } finally {
    clearTimeout(timer);
  }
}

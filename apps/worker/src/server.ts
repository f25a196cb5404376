import { createMaiClient, type MaiClient } from '@holdpoint/mai-client';
import type { Config } from './config.ts';
import { EXIT, Problem, reasonOf } from './problem.ts';

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/** The server's origin, if a secret may be sent there. */
export function trustedOrigin(address: string): string {
  const url = URL.parse(address.trim());
  if (!url || !['http:', 'https:'].includes(url.protocol) || url.href !== `${url.origin}/`) {
    throw new Problem("Give the server's address with no path, like https://holdpoint.example.com.", EXIT.usage);
  }
  if (url.protocol === 'https:' || LOOPBACK.test(url.hostname)) return url.origin;
  throw new Problem(
    `${url.origin} is plain HTTP, which would expose this machine's secret. Serve Holdpoint over HTTPS.`,
  );
}

/** The only way to the server. The client follows no redirect. */
export function clientFor({ server_url, worker_id, secret }: Pick<Config, 'server_url'> & Partial<Config>): MaiClient {
  const credentials = worker_id && secret ? { workerId: worker_id, secret } : undefined;
  return createMaiClient({ url: trustedOrigin(server_url), credentials });
}

export const inTime = () => AbortSignal.timeout(30_000);

/** The server's answer, which may be a refusal. */
export async function answerOf<Answer extends { _res: string }>(
  call: Promise<{ data?: Answer; response: Response }>,
): Promise<Answer> {
  const { data, response } = await call.catch((error) => {
    throw unreachable(error instanceof SyntaxError ? 'its answer was not JSON' : reasonOf(error));
  });
  if (!response.ok) throw unreachable(`it answered HTTP ${response.status}`);
  if (data?._res === 'ok' || data?._res === 'err') return data;
  throw unreachable('its answer was not that of a Holdpoint');
}

export function unreachable(reason: string): Problem {
  const advice = /CERT|LEAF_SIGNATURE/.test(reason)
    ? 'Check its certificate. For a private authority, run the install line with NODE_EXTRA_CA_CERTS naming its file.'
    : 'Check the network, and that Holdpoint is running.';
  return new Problem(`The server cannot be reached (${reason}). ${advice}`, EXIT.unreachable);
}

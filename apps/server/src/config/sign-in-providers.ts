import { OperatorError } from '@holdpoint/store';
import { z } from 'zod';
import type { Read } from './reader.ts';

/** A client's secret and people's tokens go there, so they cross no network in the clear. */
const providerUrl = z
  .url({ protocol: /^https?$/ })
  .refine((text) => /^(https:|http:\/\/(localhost|127\.0\.0\.1|\[::1\])(:\d+)?(\/|$))/i.test(text))
  .transform((text) => text.replace(/\/\.well-known\/openid-configuration$/, '').replace(/\/+$/, ''));

export function readOidc(read: Read) {
  const issuer = read('HOLDPOINT_OIDC_ISSUER', providerUrl, 'an HTTPS address, like https://id.example.com');
  const client = readClient(read, 'HOLDPOINT_OIDC', issuer !== undefined);
  if (!client) return undefined;
  if (!issuer) throw new OperatorError('To sign in through OIDC, also set HOLDPOINT_OIDC_ISSUER.');
  return { ...client, issuer, name: read('HOLDPOINT_OIDC_NAME', z.string().max(40), 'at most 40 characters') ?? 'SSO' };
}

export function readGitHub(read: Read) {
  const url = read('HOLDPOINT_GITHUB_URL', providerUrl, 'an HTTPS address, like https://github.example.com');
  const client = readClient(read, 'HOLDPOINT_GITHUB', url !== undefined);
  return client && { ...client, url: url ?? 'https://github.com' };
}

function readClient(read: Read, prefix: string, isWanted: boolean) {
  const clientId = read(`${prefix}_CLIENT_ID`, z.string(), "the client's id");
  const clientSecret = read(`${prefix}_CLIENT_SECRET`, z.string(), "the client's secret");
  if (!clientId && !clientSecret && !isWanted) return undefined;
  if (clientId && clientSecret && read('HOLDPOINT_URL', z.string(), 'an address')) return { clientId, clientSecret };
  throw new OperatorError(
    `To sign in through a provider, set ${prefix}_CLIENT_ID, ${prefix}_CLIENT_SECRET, and HOLDPOINT_URL for the way back.`,
  );
}

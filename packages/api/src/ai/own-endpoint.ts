import { type Endpoint, isLocal, PROVIDER_NAMES, PROVIDERS, type Provider, pasted } from '@holdpoint/ai';
import { type OwnProvider, refuse } from '@holdpoint/domain';
import type { Account } from '@holdpoint/store';
import { z } from 'zod';
import type { Services } from '../context.ts';

/** The form of "My API token". An empty base URL is the provider's own, and an empty token leaves the saved one. */
export const providerForm = z
  .object({
    provider: z.enum(PROVIDER_NAMES),
    model: pasted.model,
    baseUrl: pasted.baseUrl.default(''),
    token: pasted.token.default(''),
  })
  .transform((form) => ({ ...form, baseUrl: pasted.baseUrlFor(form.provider, form.baseUrl) }));

/** Tells the person at once. What protects the network is the same check on every connection. */
export async function demandAllowedAddress({ isAdmin }: Account, { provider, baseUrl }: z.infer<typeof providerForm>) {
  if (isAdmin || baseUrl === PROVIDERS[provider].baseUrl) return;
  if (await isLocal(baseUrl)) {
    refuse('forbidden', 'Only an administrator may use a base URL on this machine or on a private network.');
  }
}

/** Whether generating can be tried. Only OpenAI-compatible servers other than OpenAI's go without a token. */
export function isComplete(own: OwnProvider | null): own is OwnProvider {
  if (own === null) return false;
  const { needsToken, baseUrl } = PROVIDERS[own.provider as Provider];
  return own.sealedToken !== null || (!needsToken && own.baseUrl !== baseUrl);
}

export async function ownEndpoint(
  { vault, account }: Pick<Services, 'vault'> & { account: Account },
  own: OwnProvider | null,
): Promise<Endpoint> {
  if (!isComplete(own)) refuse('wrong_state', 'Enter your API token in AI Settings first.');
  const { provider, model, baseUrl, sealedToken } = own;
  const token = sealedToken && (await vault.open(sealedToken));
  return { provider: provider as Provider, model, baseUrl, token, allowLocal: account.isAdmin };
}

import type { Store } from '@holdpoint/store';
import { type GenericOAuthConfig, genericOAuth } from 'better-auth/plugins/generic-oauth';
import { github } from './github.ts';

interface Client {
  clientId: string;
  clientSecret: string;
}

/** Who else may vouch for a person. Each needs `publicUrl`, which is where it sends them back to. */
export interface ProviderSettings {
  oidc?: (Client & { issuer: string; name: string }) | undefined;
  github?: (Client & { url: string }) | undefined;
}

/** What the sign-in page shows of them. */
export function listProviders({ oidc, github }: ProviderSettings = {}) {
  return [...(oidc ? [{ id: 'oidc', name: oidc.name }] : []), ...(github ? [{ id: 'github', name: 'GitHub' }] : [])];
}

/** A provider signs in people who have an account, and never makes one. */
export function providerSignIn(store: Store, settings: ProviderSettings = {}) {
  const providers: GenericOAuthConfig[] = [];
  if (settings.oidc) {
    const { issuer, clientId, clientSecret } = settings.oidc;
    providers.push({ ...openId(issuer), clientId, clientSecret });
  }
  if (settings.github) {
    const { url, clientId, clientSecret } = settings.github;
    providers.push({ ...github(store, url), clientId, clientSecret });
  }
  const config = providers.map((provider) => ({ ...provider, disableSignUp: true, disableProviderLogout: true }));

  return {
    ...genericOAuth({ config }),
    // At start-up the plugin would wait for discovery with no time limit, and every session check would wait with it.
    // A provider that it holds as pending is discovered when someone first uses it, with a limit.
    init: () => ({ context: { genericOAuthPendingDiscovery: new Map(config.map((one) => [one.providerId, one])) } }),
  };
}

function openId(issuer: string): Omit<GenericOAuthConfig, 'clientId'> {
  return {
    providerId: 'oidc',
    discoveryUrl: `${issuer}/.well-known/openid-configuration`,
    scopes: ['openid', 'email'],
    authentication: 'basic',
    requireIdTokenVerification: true,
    // A subject is unique only at its issuer, and the operator may change to another.
    accountSubject: ({ profile }) => (profile.sub ? `${issuer} ${profile.sub}` : ''),
  };
}

import { generateKeyPairSync } from 'node:crypto';
import Provider from 'oidc-provider';
import { listenOnLoopback } from './loopback.ts';

const CLIENT = { clientId: 'holdpoint', clientSecret: 'the oidc client/secret' };

/** A real OpenID provider. Whoever `signInAs` named last is signed in there; with nobody, the person cancels. */
export async function startOidcServer(publicUrl) {
  const { server, url, close } = await listenOnLoopback();
  let visitor = null;
  const provider = new Provider(url, {
    clients: [
      {
        client_id: CLIENT.clientId,
        client_secret: CLIENT.clientSecret,
        redirect_uris: [`${publicUrl}/api/auth/callback/oidc`],
      },
    ],
    claims: { email: ['email', 'email_verified'] },
    findAccount: (_ctx, accountId) => ({ accountId, claims: () => visitor }),
    jwks: { keys: [generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey.export({ format: 'jwk' })] },
    cookies: { keys: ['for tests'] },
    ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
    // Its own pages would load a font from elsewhere.
    features: { devInteractions: { enabled: false } },
    renderError(ctx, error) {
      ctx.body = error;
    },
  });

  async function interact(request, response) {
    if (!visitor) return provider.interactionFinished(request, response, { error: 'access_denied' });
    const grant = new provider.Grant({ accountId: visitor.sub, clientId: CLIENT.clientId });
    grant.addOIDCScope('openid email');
    const result = { login: { accountId: visitor.sub }, consent: { grantId: await grant.save() } };
    return provider.interactionFinished(request, response, result);
  }
  const serve = provider.callback();
  server.on('request', (request, response) =>
    (request.url.startsWith('/interaction/') ? interact : serve)(request, response),
  );

  return {
    url,
    close,
    settings: { ...CLIENT, issuer: url, name: 'Example ID' },
    signInAs(claims) {
      visitor = claims;
    },
  };
}

import { createHash, randomUUID } from 'node:crypto';
import { text } from 'node:stream/consumers';
import { listenOnLoopback } from './loopback.ts';

const CLIENT = { clientId: 'github-client', clientSecret: 'github-client-secret' };

/** GitHub's web application flow for OAuth apps, with the API where GitHub Enterprise Server has it. */
export async function startGitHubLogin() {
  const [grants, tokens] = [new Map(), new Map()];
  let visitor;

  function exchange(form) {
    const grant = grants.get(form.get('code'));
    grants.delete(form.get('code'));
    if (form.get('client_id') !== CLIENT.clientId || form.get('client_secret') !== CLIENT.clientSecret)
      return { error: 'incorrect_client_credentials' };
    const challenge = createHash('sha256')
      .update(form.get('code_verifier') ?? '')
      .digest('base64url');
    if (grant?.code_challenge !== challenge) return { error: 'bad_verification_code' };
    if (grant.redirect_uri !== form.get('redirect_uri')) return { error: 'redirect_uri_mismatch' };
    const token = `gho_${randomUUID()}`;
    tokens.set(`Bearer ${token}`, grant);
    return { access_token: token, scope: grant.scope, token_type: 'bearer' };
  }

  const { url, close } = await listenOnLoopback(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url, url);
    const json = (status, body) =>
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
    if (pathname === '/login/oauth/authorize') {
      const [code, asked] = [randomUUID(), Object.fromEntries(searchParams)];
      grants.set(code, { ...asked, user: visitor });
      const location = `${asked.redirect_uri}?${new URLSearchParams({ code, state: asked.state })}`;
      return response.writeHead(302, { location }).end();
    }
    if (pathname === '/login/oauth/access_token') {
      // A refusal has status 200 too, and JSON must be asked for.
      const answer = exchange(new URLSearchParams(await text(request)));
      return request.headers.accept === 'application/json'
        ? json(200, answer)
        : response.end(String(new URLSearchParams(answer)));
    }
    const grant = tokens.get(request.headers.authorization);
    if (!grant) return json(401, { message: 'Bad credentials' });
    if (pathname === '/api/v3/user') return json(200, { id: grant.user.id, login: 'someone', email: null });
    if (pathname === '/api/v3/user/emails' && grant.scope.includes('user:email')) return json(200, grant.user.emails);
    return json(404, { message: 'Not Found' });
  });

  return {
    url,
    close,
    settings: { ...CLIENT, url },
    signInAs(user) {
      visitor = user;
    },
  };
}

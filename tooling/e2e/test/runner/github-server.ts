import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { answerQuery } from './github-graphql.ts';
import { gitHubRepository, protectMain } from './github-repository.ts';
import { restRoutes } from './github-rest.ts';

export const TOKEN = 'ghp_plantedForTheLocalGitHub';
export const APP_TOKEN = 'ghs_plantedForTheLocalGitHub';
const NOT_FOUND = { status: 404, json: { message: 'Not Found' } };

/** An Enterprise Server on loopback, with `origin` as acme/shop (once called acme/store) and its `main` protected. */
export async function startGitHub(origin, settings) {
  const repository = gitHubRepository(origin, settings);
  const routes = restRoutes(origin, repository);
  const [requests, interceptions] = [[], []];

  function route(method, url, body) {
    if (`${method} ${url.pathname}` === 'POST /api/graphql') {
      return ['graphql', async () => ({ json: await answerQuery(repository, body) })];
    }
    const [, name, path] = /^\/api\/v3\/repos\/acme\/(shop|store)(.*)$/.exec(url.pathname) ?? [];
    if (name === 'store') {
      const location = url.href.replace('acme/store', 'acme/shop');
      return ['moved', () => ({ status: method === 'GET' ? 301 : 307, headers: { location } })];
    }
    for (const [operation, pattern, handle] of routes) {
      const match = pattern.exec(`${method} ${path}`);
      if (match) return [operation, () => handle({ url, body, rest: decodeURIComponent(match[1]) })];
    }
    return ['unknown', () => NOT_FOUND];
  }

  const server = createServer(async (request, response) => {
    const { method, headers } = request;
    const body = JSON.parse((await text(request)) || '{}');
    const [operation, handle] = route(method, new URL(request.url, `http://${headers.host}`), body);
    requests.push({ operation, headers, body });
    const index = interceptions.findIndex((interception) => interception.operation === operation);
    const intercept = index >= 0 ? interceptions.splice(index, 1)[0].intercept : (answer) => answer();
    const isKnown = [TOKEN, APP_TOKEN].some((token) => headers.authorization === `Bearer ${token}`);
    const answer = isKnown ? await intercept(handle) : { status: 401, json: { message: 'Bad credentials' } };
    if (!answer) return response.destroy();
    response.writeHead(answer.status ?? 200, { 'content-type': 'application/json', ...answer.headers });
    response.end(JSON.stringify(answer.json));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;
  const asAdministrator = protectMain(origin);

  return {
    ...repository,
    url,
    /** For `[pull_request]`. */
    config: { api_url: `${url}/api/v3`, repository: 'acme/shop', token: TOKEN },
    requests,
    requestsTo: (operation) => requests.filter((request) => request.operation === operation),
    /** Somebody else's work reaches the protected `main`. */
    pushToMain: (files, options) => asAdministrator(() => origin.push(files, options)),
    /** The next such request is answered by `intercept`, which gets the usual handler. No answer cuts the connection. */
    once: (operation, intercept) => void interceptions.push({ operation, intercept }),
    /** Resolves once the runner has seen how things stand now, and has come back for more. */
    async looksAgain() {
      for (const _ of [1, 2]) {
        await new Promise((resolve) => this.once('graphql', (answer) => answer().finally(resolve)));
      }
    },
    async close() {
      server.closeAllConnections();
      await once(server.close(), 'close');
    },
  };
}

import { CLIENT_IP_HEADER, isCrossSite, SIGN_IN_ROUTES, type SignIn } from '@holdpoint/api';
import type { FastifyInstance } from 'fastify';

const BODY_LIMIT = 16 * 1024;

/** Hands the sign-in routes to Better Auth, with only the headers that it needs. */
export async function signInRoutes(
  app: FastifyInstance,
  { signIn, publicUrl }: { signIn: SignIn; publicUrl: string | undefined },
) {
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('application/json', { parseAs: 'string', bodyLimit: BODY_LIMIT }, (_request, body, done) =>
    done(null, body),
  );

  for (const url of SIGN_IN_ROUTES) {
    app.route<{ Body: string | undefined }>({
      method: ['GET', 'POST'],
      url,
      async handler(request, reply) {
        if (request.method === 'POST' && isCrossSite({ publicUrl }, request)) {
          return reply.code(403).send({
            message: 'This request came from another site. If Holdpoint is behind a proxy, set HOLDPOINT_URL.',
          });
        }
        const { baseURL } = signIn.options;
        const headers = {
          'content-type': 'application/json',
          cookie: request.headers.cookie ?? '',
          'user-agent': request.headers['user-agent'] ?? '',
          // The origin has passed our own check, which knows every address that the server answers to.
          origin: new URL(baseURL).origin,
          [CLIENT_IP_HEADER]: request.ip,
        };
        const body = request.method === 'POST' ? request.body || '{}' : null;
        return signIn.handler(
          new Request(new URL(`${app.prefix}${url}`, baseURL), { method: request.method, headers, body }),
        );
      },
    });
  }
}

import {
  addressOf,
  CLIENT_IP_HEADER,
  isCrossSite,
  REQUEST_ID_HEADER,
  type Services,
  SIGN_IN_ROUTES,
  type SignIn,
} from '@holdpoint/api';
import type { FastifyInstance } from 'fastify';
import { withinLimits } from './sign-in-limits.ts';

const BODY_LIMIT = 16 * 1024;
/** Nothing that would make it redirect, trust a device, or take a provider's token from the caller. */
const FIELDS = [
  'email',
  'password',
  'rememberMe',
  'currentPassword',
  'newPassword',
  'revokeOtherSessions',
  'token',
  'code',
  'provider',
];

/** Hands the sign-in routes to Better Auth, with only the headers and fields that it needs. */
export async function signInRoutes(
  app: FastifyInstance,
  { signIn, publicUrl, services }: { signIn: SignIn; publicUrl: string | undefined; services: Services },
) {
  // Any site can make a browser post plain text.
  app.removeContentTypeParser('text/plain');
  for (const url of SIGN_IN_ROUTES) {
    app.route<{ Body: object | null | undefined }>({
      method: url.startsWith('/callback/') ? 'GET' : ['GET', 'POST'],
      url,
      exposeHeadRoute: false,
      bodyLimit: BODY_LIMIT,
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
          [CLIENT_IP_HEADER]: addressOf(request.ip),
          [REQUEST_ID_HEADER]: request.id,
        };
        const body = request.method === 'POST' ? JSON.stringify(request.body ?? {}, FIELDS) : null;
        const target = new URL(`${app.prefix}${url}`, baseURL);
        if (url.startsWith('/callback/')) target.search = new URL(request.url, baseURL).search;
        const forwarded = new Request(target, { method: request.method, headers, body });
        return withinLimits(services, request, () => signIn.handler(forwarded));
      },
    });
  }
}

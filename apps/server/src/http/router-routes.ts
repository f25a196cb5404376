import {
  type AppRouter,
  appRouter,
  type Caller,
  type Context,
  explain,
  identifyKey,
  identifySession,
  type Services,
  type SignIn,
} from '@holdpoint/api';
import { type FastifyTRPCPluginOptions, fastifyTRPCPlugin } from '@trpc/server/adapters/fastify';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { isCrossSite, ownOrigin } from './origin.ts';

interface Options {
  services: Services;
  signIn: SignIn;
  publicUrl: string | undefined;
}

/** Serves the router to people and their scripts. Workers' credentials mean nothing here. */
export async function routerRoutes(app: FastifyInstance, { services, signIn, publicUrl }: Options) {
  async function identify({ headers }: FastifyRequest, reply?: FastifyReply): Promise<Caller> {
    // A key is never upgraded by a cookie that came along. Other schemes belong to a proxy in front.
    const key = /^bearer\s+(\S+)/i.exec(headers.authorization ?? '')?.[1];
    if (key) return identifyKey(services.store, key);
    if (!headers.cookie) return { kind: 'anonymous' };
    const { caller, setCookies } = await identifySession(signIn, headers.cookie);
    if (setCookies.length > 0) reply?.header('set-cookie', setCookies);
    return caller;
  }

  const trpcOptions: FastifyTRPCPluginOptions<AppRouter>['trpcOptions'] = {
    router: appRouter,
    allowBatching: false,
    maxBodySize: app.initialConfig.bodyLimit,
    createContext: async ({ req, res }): Promise<Context> => ({
      ...services,
      caller: await identify(req, res),
      recheck: () => identify(req),
      origin: ownOrigin(req, publicUrl),
      isCrossSite: isCrossSite(req, publicUrl),
    }),
    responseMeta: ({ type }) =>
      type === 'subscription' ? {} : { headers: new Headers({ 'cache-control': 'no-store' }) },
    onError({ error, path, req }) {
      const { code } = explain(error);
      const isFault = code === 'INTERNAL_SERVER_ERROR' || (code === 'SERVICE_UNAVAILABLE' && !services.closing.aborted);
      if (isFault) req.log.error({ err: error, path }, 'A procedure failed.');
    },
  };
  await app.register(fastifyTRPCPlugin, { trpcOptions });
}

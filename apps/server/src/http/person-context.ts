import {
  bearerToken,
  type Caller,
  type Context,
  contextOf,
  identifyKey,
  type Services,
  type Sessions,
} from '@holdpoint/api';
import type { FastifyReply, FastifyRequest } from 'fastify';

export interface PersonRoutes {
  services: Services;
  sessions: Sessions;
}

/** The context of a request from a person or their script. Workers' and agents' credentials mean nothing here. */
export async function personContext(
  { services, sessions }: PersonRoutes,
  request: FastifyRequest,
  reply: FastifyReply,
): Promise<Context> {
  async function identify(): Promise<Caller> {
    const { authorization, cookie } = request.headers;
    // A key is never upgraded by a cookie that came along. Other schemes belong to a proxy in front.
    const key = bearerToken(authorization);
    if (key) return identifyKey(services.store, key);
    if (!cookie) return { kind: 'anonymous' };
    const { account, setCookies } = await sessions.identify(cookie, { mayRenew: !reply.raw.headersSent });
    if (setCookies.length > 0 && !reply.raw.headersSent) reply.header('set-cookie', setCookies);
    return account ? { kind: 'session', account } : { kind: 'anonymous' };
  }
  return contextOf(services, request, await identify(), identify);
}

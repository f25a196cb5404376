import {
  ACTIONS,
  type Action,
  type Caller,
  callAction,
  causeOf,
  contextOf,
  demandScope,
  findAction,
  hangUpSignal,
  identifyAgent,
  LIMITS,
  QuotaExceeded,
  refuseAgent,
  type Services,
} from '@holdpoint/api';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { unknownAction, wrongMethod } from './envelope.ts';
import { ACTION_PATH } from './paths.ts';
import { rateLimitHeaders } from './rate-limit-headers.ts';

export function actionRoute(app: FastifyInstance, services: Services): void {
  const identify = ({ headers }: FastifyRequest) => identifyAgent(services.store, headers.authorization, 'api');

  app.decorateRequest('admitted');
  app.all<{ Querystring: Record<string, unknown> }>(ACTION_PATH, {
    bodyLimit: LIMITS.agentBodyBytes,
    // The first four rules, in their order, before the body is read.
    async onRequest(request, reply) {
      const caller = await identify(request);
      if (caller.kind !== 'agent') refuseAgent();
      const action = findAction(String(request.query.action));
      if (!action)
        return unknownAction(
          reply,
          ACTIONS.map(({ name }) => name),
        );
      if (request.method !== action.method) return wrongMethod(reply, action.name, action.method);
      demandScope(caller.agent, action.scope);
      request.setDecorator('admitted', { caller, action });
      return undefined;
    },
    async handler(request, reply) {
      const { caller, action } = request.getDecorator<{ caller: Caller; action: Action }>('admitted');
      const context = contextOf(services, request, caller, () => identify(request));
      try {
        const input = inputOf(request);
        const signal = 'wait' in input ? hangUpSignal(reply.raw) : undefined;
        const { data, standings } = await callAction(context, action, input, signal);
        return reply.headers(rateLimitHeaders(action, standings)).send({ status: 'ok', data });
      } catch (error) {
        const cause = causeOf(error);
        if (cause instanceof QuotaExceeded) reply.headers(rateLimitHeaders(action, cause.standings));
        throw error;
      }
    },
  });
}

function inputOf({ method, query, body, headers }: FastifyRequest): object {
  if (method === 'GET') return query as object;
  const key = headers['idempotency-key'];
  return { ...(body as object | undefined), ...(key ? { idempotency_key: key } : {}) };
}

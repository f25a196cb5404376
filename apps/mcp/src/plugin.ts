import {
  type Caller,
  contextOf,
  hangUpSignal,
  identifyAgent,
  isCrossSite,
  refuseAgent,
  type Services,
} from '@holdpoint/api';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { answerError, refuseExchange } from './http-errors.ts';

/** Serves the agent actions as MCP tools. No session outlasts a request, so any server can answer any of them. */
export async function mcp(app: FastifyInstance, { services }: { services: Services }): Promise<void> {
  const identify = ({ headers }: FastifyRequest) => identifyAgent(services.store, headers.authorization, 'mcp');
  // On first use, so that start-up does not pay for the SDK.
  const load = async () => (await import('./exchange.ts')).createExchange(services);
  let exchange: ReturnType<typeof load> | undefined;

  app.setErrorHandler(answerError);
  app.decorateRequest('caller');
  app.all('/', {
    // Before the body is read.
    async onRequest(request, reply) {
      reply.header('cache-control', 'no-store').header('x-content-type-options', 'nosniff');
      if (isCrossSite(services, request)) {
        const message = 'This request came from a page of another site. Call without an Origin header.';
        return refuseExchange(reply, { status: 403, code: 'forbidden', message });
      }
      const caller = await identify(request);
      if (caller.kind !== 'agent') refuseAgent();
      request.setDecorator('caller', caller);
      return undefined;
    },
    async handler(request, reply) {
      const caller = request.getDecorator<Extract<Caller, { kind: 'agent' }>>('caller');
      const context = contextOf(services, request, caller, () => identify(request));
      exchange ??= load();
      return (await exchange)(request, { context, agent: caller.agent, signal: hangUpSignal(reply.raw) });
    },
  });
}

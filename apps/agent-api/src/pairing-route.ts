import { contextOf, createCaller, LIMITS, type Services } from '@holdpoint/api';
import type { FastifyInstance } from 'fastify';
import { pairingManifest } from './discovery/manifests.ts';
import { unknownAction, wrongMethod } from './envelope.ts';
import { PAIRING_PATH } from './paths.ts';

const METHODS = new Map<unknown, 'GET' | 'POST'>([
  ['manifest', 'GET'],
  ['prepare_pairing', 'POST'],
]);

export function pairingRoute(app: FastifyInstance, services: Services): void {
  app.all<{ Querystring: { action?: string } }>(PAIRING_PATH, {
    bodyLimit: LIMITS.agentBodyBytes,
    async onRequest({ query: { action }, method }, reply) {
      const expected = METHODS.get(action);
      if (!expected) return unknownAction(reply, [...METHODS.keys()].map(String));
      return method === expected ? undefined : wrongMethod(reply, String(action), expected);
    },
    async handler(request) {
      const context = contextOf(services, request, { kind: 'anonymous' });
      if (request.method === 'GET') return { status: 'ok', ...pairingManifest(context.origin) };

      // The procedure parses it.
      const { pairingToken, expiresAt } = await createCaller(context).agent.preparePairing(
        (request.body ?? {}) as never,
      );
      const link = `ide.php?tab=ai_pet&pairing_token=${pairingToken}`;
      return {
        status: 'ok',
        pairing_token: pairingToken,
        confirmation_url: link,
        confirmation_url_absolute: `${context.origin}/${link}`,
        expires_at: expiresAt,
      };
    },
  });
}

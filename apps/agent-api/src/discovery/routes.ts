import { type AgentLimits, ownOrigin, type Services } from '@holdpoint/api';
import type { FastifyInstance } from 'fastify';
import { DISCOVERY_PATHS } from '../paths.ts';
import { contextPage } from './context-page.ts';
import { agentManifest } from './manifests.ts';
import { quickTest } from './quick-test.ts';
import { reference } from './reference.ts';

const PAGES: Record<string, (origin: string, limits: AgentLimits) => string> = {
  [DISCOVERY_PATHS.context]: contextPage,
  [DISCOVERY_PATHS.quick_test]: quickTest,
  [DISCOVERY_PATHS.reference]: reference,
  // Where models look of their own accord.
  '/llms.txt': contextPage,
};

/** What an agent that was given only the server's address reads first. None of it needs a token. */
export function discoveryRoutes(app: FastifyInstance, services: Services): void {
  const { agentLimits } = services.settings;
  app.get(DISCOVERY_PATHS.manifest, async (request) => {
    const manifest = agentManifest(ownOrigin(services, request), agentLimits);
    return { status: 'ok', ...manifest };
  });
  for (const [path, page] of Object.entries(PAGES)) {
    app.get(path, (request, reply) =>
      reply.type('text/markdown; charset=utf-8').send(page(ownOrigin(services, request), agentLimits)),
    );
  }
}

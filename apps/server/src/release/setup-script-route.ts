import { readFile } from 'node:fs/promises';
import { contextOf, createCaller, type Services } from '@holdpoint/api';
import type { FastifyInstance } from 'fastify';

/** The build puts it beside the bundle. */
const TEMPLATE = new URL('./mai-setup.sh', import.meta.url);

/** The script behind the one-line install, filled in with this server's address and current release. */
export async function setupScriptRoute(app: FastifyInstance, { services }: { services: Services }) {
  app.get('/release/mai-setup.sh', async (request, reply) => {
    const context = contextOf(services, request, { kind: 'anonymous' });
    const release = await createCaller(context).worker.getNodeRelease();
    if (!release) return reply.code(404).send({ message: 'This server has no release of mai_node.' });
    const values: Record<string, string> = {
      SERVER: context.origin,
      RELEASE_KEY: release.publicKey,
      SHA256: release.sha256,
    };
    const template = await readFile(TEMPLATE, 'utf8');
    // Each placeholder stands in single quotes.
    const script = template.replace(/@([A-Z0-9_]+)@/g, (_, name) => (values[name] ?? '').replaceAll("'", "'\\''"));
    return reply.type('text/plain; charset=utf-8').header('cache-control', 'no-store').send(script);
  });
}

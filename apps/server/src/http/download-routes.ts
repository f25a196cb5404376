import { createCaller } from '@holdpoint/api';
import type { FastifyInstance } from 'fastify';
import { type PersonRoutes, personContext } from './person-context.ts';
import { sendDownload } from './send-download.ts';

/** A build's files, as files. */
export async function downloadRoutes(app: FastifyInstance, options: PersonRoutes) {
  app.get<{ Params: { buildId: string; name: string } }>('/builds/:buildId/:name', async (request, reply) => {
    const [buildId, name] = [Number(request.params.buildId), request.params.name];
    const { base64 } = await createCaller(await personContext(options, request, reply)).build.getFile({
      buildId,
      name,
    });
    // The file exists, so its name is one of the builder's own, and safe in a header.
    return sendDownload(reply, name, 'application/octet-stream', Buffer.from(base64, 'base64'));
  });
}

import { contextOf, createCaller, type Services } from '@holdpoint/api';
import type { FastifyInstance } from 'fastify';
import type { ZodOpenApiPathsObject } from 'zod-openapi';
import { toRefusal } from './refusals.ts';

// The one answer that is not JSON, and so has its route and its description written out.

const PATH = '/node/archive';

export const NODE_ARCHIVE_PATHS: ZodOpenApiPathsObject = {
  [PATH]: {
    get: {
      operationId: 'nodeArchive',
      summary: 'Download a release of mai_node',
      description: 'The archive that a manifest names.',
      parameters: [{ name: 'sha256', in: 'query', required: true, schema: { type: 'string' } }],
      responses: {
        200: {
          description: 'A gzipped tar file.',
          content: { 'application/gzip': { schema: { type: 'string', format: 'binary' } } },
        },
        404: { description: 'No release has this archive.' },
      },
    },
  },
};

export function nodeArchiveRoute(app: FastifyInstance, services: Services): void {
  app.get<{ Querystring: { sha256: string } }>(PATH, async (request, reply) => {
    try {
      const { base64 } = await createCaller(contextOf(services, request, { kind: 'anonymous' })).worker.getNodeArchive(
        request.query,
      );
      return reply.type('application/gzip').send(Buffer.from(base64, 'base64'));
    } catch (error) {
      // Never 200: a machine would take the refusal for an archive with the wrong checksum, and block the version.
      if (toRefusal(error)) return reply.code(404).send();
      throw error;
    }
  });
}

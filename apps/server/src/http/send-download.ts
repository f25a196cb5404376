import type { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';

/** As a download that no cache keeps. The name is not escaped, so it must be Holdpoint's own. */
export function sendDownload(reply: FastifyReply, name: string, type: string, body: Buffer | Readable) {
  reply.header('content-disposition', `attachment; filename="${name}"`).header('cache-control', 'no-store');
  return reply.type(type).send(body);
}

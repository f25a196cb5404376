import { Readable } from 'node:stream';
import { exportAccount } from '@holdpoint/api';
import type { FastifyInstance } from 'fastify';
import { type PersonRoutes, personContext } from './person-context.ts';
import { sendDownload } from './send-download.ts';

/** A person's own data. It is read a page at a time, as the client takes it. */
export async function exportRoute(app: FastifyInstance, options: PersonRoutes) {
  // A HEAD would be on record as an export.
  app.get('/my-data.json', { exposeHeadRoute: false }, async (request, reply) => {
    const text = await exportAccount(await personContext(options, request, reply));
    const body = Readable.from(text, { objectMode: false });
    return sendDownload(reply, 'holdpoint-data.json', 'application/json; charset=utf-8', body);
  });
}

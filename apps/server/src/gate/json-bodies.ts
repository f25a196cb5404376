import { demandModestJson } from '@holdpoint/api';
import type { FastifyInstance } from 'fastify';

/** For the routes that leave JSON to Fastify. */
export function limitJsonBodies(app: FastifyInstance): void {
  const parse = app.getDefaultJsonParser('error', 'error');
  app.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, text, done) => {
    try {
      demandModestJson(text);
    } catch (refusal) {
      return done(refusal as Error);
    }
    parse(request, text, done);
  });
}

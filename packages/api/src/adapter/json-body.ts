import { refuse } from '@holdpoint/domain';
import { demandModestJson } from '../limits/json-shape.ts';

type Done = (error?: Error, body?: object) => void;

/** As much of a Fastify plugin's instance as reading bodies needs. */
interface Routes {
  removeAllContentTypeParsers(): void;
  addContentTypeParser(
    type: '*',
    options: { parseAs: 'buffer' },
    parse: (request: unknown, body: Buffer) => Promise<object>,
  ): void;
  addHook(
    name: 'onRequest',
    hook: (request: { headers: Record<string, unknown> }, reply: unknown, done: Done) => void,
  ): void;
}

/** Makes these routes read every body as a JSON object, whatever it is labelled as: models and scripts often forget the header. */
export function readBodiesAsJson(routes: Routes): void {
  routes.addHook('onRequest', (request, _reply, done) => {
    // Or Fastify would refuse a label that it cannot parse.
    request.headers['content-type'] = undefined;
    done();
  });
  routes.removeAllContentTypeParsers();
  routes.addContentTypeParser('*', { parseAs: 'buffer' }, async (_request, body) => parseJsonObject(body));
}

/** An empty body is `{}`. */
function parseJsonObject(bytes: Buffer): object {
  // Trimming also drops a byte order mark.
  const text = bytes.toString().trim() || '{}';
  demandModestJson(text);
  let body: unknown;
  try {
    body = JSON.parse(text);
  } catch (error) {
    refuse('bad_input', `The body is not JSON: ${(error as SyntaxError).message}`);
  }
  if (typeof body === 'object' && body !== null && !Array.isArray(body)) return body;
  refuse('bad_input', 'The body must be a JSON object.');
}

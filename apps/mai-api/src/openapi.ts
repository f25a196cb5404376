import { generateOpenApiDocument } from 'trpc-to-openapi';
import { NODE_ARCHIVE_PATHS } from './node-archive.ts';
import { maiRouter } from './router.ts';

const UNAVAILABLE = {
  description: 'The server cannot work just now. Send the same request again later.',
  headers: { 'Retry-After': { description: 'Seconds to wait.', schema: { type: 'integer' as const } } },
};

export function openApiDocument() {
  const document = generateOpenApiDocument(maiRouter, {
    title: 'Holdpoint worker API',
    description: 'How a worker claims tasks on its board, reads threads and reports results.',
    version: '1.0.0',
    license: { name: 'MIT', identifier: 'MIT' },
    baseUrl: '/mai',
    paths: NODE_ARCHIVE_PATHS,
    securitySchemes: {
      workerId: { type: 'apiKey', in: 'header', name: 'X-Mai-Worker-ID' },
      secret: { type: 'apiKey', in: 'header', name: 'X-Mai-Secret' },
    },
  });
  for (const operation of Object.values(document.paths ?? {}).flatMap((path) => path.get ?? path.post ?? [])) {
    // The generator lists the two headers as alternatives, but both are needed.
    operation.security = operation.security ? [{ workerId: [], secret: [] }] : [];
    operation.responses = { ...operation.responses, 503: UNAVAILABLE };
  }
  return document;
}

import { join, sep } from 'node:path';
import staticFiles from '@fastify/static';
import type { FastifyInstance } from 'fastify';

/** Serves the built web app. Any other page address gets index.html, where the app's own router takes over. */
export async function webRoutes(app: FastifyInstance, { webDir }: { webDir: string }) {
  const assets = join(webDir, 'assets') + sep;
  await app.register(staticFiles, {
    root: webDir,
    preCompressed: true,
    cacheControl: false,
    // An asset's name holds a hash of its content.
    setHeaders: (reply, path) =>
      reply.header('cache-control', path.startsWith(assets) ? 'max-age=31536000, immutable' : 'no-cache'),
  });
  app.setNotFoundHandler((request, reply) => {
    // Agents send their people to /ide.php, which the app knows too. After a 401, MCP clients look for OAuth in /.well-known.
    const isPage =
      ['GET', 'HEAD'].includes(request.method) &&
      !/^\/(api|assets|downloads|trpc|\.well-known)\/|^(?!\/ide\.php(\?|$))[^?]*\.\w+(\?|$)/.test(request.url);
    return isPage
      ? reply.sendFile('index.html')
      : reply.code(404).send({ message: 'There is nothing at this address.' });
  });
}

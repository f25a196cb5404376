import { once } from 'node:events';
import { createServer } from 'node:http';

export async function listenOnLoopback(handler) {
  const server = createServer(handler).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  function close() {
    server.closeAllConnections();
    return new Promise((resolve) => server.close(resolve));
  }
  return { server, port, url: `http://127.0.0.1:${port}`, close };
}

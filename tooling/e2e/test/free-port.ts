import { once } from 'node:events';
import { createServer } from 'node:net';

/** For a program that cannot be told to pick a port. */
export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** For a server that must know its own address before it starts. */
export async function chooseAddress() {
  const port = await freePort();
  return { port, publicUrl: `http://127.0.0.1:${port}` };
}

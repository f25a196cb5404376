import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { execa } from 'execa';

/** Serves a repository's branches over HTTP on loopback, to whoever sends `token`. */
export async function startGitHost({ path }: { path: string }, token: string) {
  const passwords: string[] = [];
  const server = createServer(async ({ headers }, response) => {
    const [, password = ''] = atob(headers.authorization?.replace(/^Basic /, '') ?? '').split(':');
    passwords.push(password);
    if (password !== token) return response.writeHead(401, { 'www-authenticate': 'Basic' }).end();
    const refs = await execa('git', ['upload-pack', '--stateless-rpc', '--advertise-refs', path]);
    return response
      .writeHead(200, { 'content-type': 'application/x-git-upload-pack-advertisement' })
      .end(`001e# service=git-upload-pack\n0000${refs.stdout}`);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/team/shop.git`,
    /** What each request so far came with; empty for none. */
    passwords,
    async [Symbol.asyncDispose]() {
      server.closeAllConnections();
      await once(server.close(), 'close');
    },
  };
}

import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { execa } from 'execa';
import { expect, vi } from 'vitest';

/** nginx cannot be told to pick a port, and the server must know its public address before it starts. */
export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** A bare `proxy_pass`, so buffering, HTTP/1.0 upstream and time limits are nginx's own. The rest keeps it in its folder. */
export async function startNginx(port, upstream) {
  const folder = await mkdtemp(join(tmpdir(), 'holdpoint-nginx-'));
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((name) => `${name}_temp_path ${name};`);
  await writeFile(
    join(folder, 'nginx.conf'),
    `daemon off; master_process off; pid nginx.pid; error_log stderr;
    events {}
    http {
      access_log off; ${temporary.join(' ')}
      server { listen 127.0.0.1:${port}; location / { proxy_pass ${upstream}; } }
    }`,
  );
  const env = { PATH: `${process.env.PATH}${delimiter}/usr/sbin` };
  const nginx = execa('nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], { env, reject: false });
  const status = async () => (await fetch(`http://127.0.0.1:${port}/readyz`)).status;
  await vi.waitFor(async () => expect(await status()).toBe(200), 15_000);

  return {
    async [Symbol.asyncDispose]() {
      nginx.kill();
      await nginx;
      await rm(folder, { recursive: true, force: true });
    },
  };
}

import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect } from 'vitest';
import { freePort } from '../live/nginx.ts';
import { makeFolder, readDeployed, startDaemon } from './daemon.ts';

/** nginx with deploy/nginx.conf and a self-signed certificate, on `port`, in front of the servers on `upstreams`. */
export async function startBalancer(port, upstreams) {
  const [folder, plainPort] = await Promise.all([makeFolder(), freePort()]);
  const cwd = folder.path;
  await execa({ cwd })`openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost
    -keyout privkey.pem -out fullchain.pem`;
  const site = await readDeployed('nginx.conf', {
    ':4680': `:${upstreams[0]}`,
    ':4681': `:${upstreams[1]}`,
    'listen 80': `listen 127.0.0.1:${plainPort}`,
    'listen 443': `listen 127.0.0.1:${port}`,
    '/etc/ssl/holdpoint': cwd,
  });
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((name) => `${name}_temp_path ${name};`);
  await writeFile(
    join(cwd, 'nginx.conf'),
    `daemon off; master_process off; pid nginx.pid; error_log stderr;
    events {}
    http { access_log off; ${temporary.join(' ')}\n${site} }`,
  );
  const isReady = async () => expect((await fetch(`https://127.0.0.1:${port}/readyz`)).status).toBe(200);
  const daemon = await startDaemon('nginx', ['-p', cwd, '-c', 'nginx.conf', '-e', 'stderr'], isReady);
  return {
    plainUrl: `http://127.0.0.1:${plainPort}`,
    async [Symbol.asyncDispose]() {
      await daemon.stop();
      await folder[Symbol.asyncDispose]();
    },
  };
}

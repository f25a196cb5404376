import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect } from 'vitest';
import { makeFolder, startDaemon } from '../scale/daemon.ts';

/** A bare `proxy_pass`, so buffering, HTTP/1.0 upstream and time limits are nginx's own. */
export async function startNginx(port, upstream) {
  const site = `server { listen 127.0.0.1:${port}; location / { proxy_pass ${upstream}; } }`;
  return serveSite(await makeFolder(), site, `http://127.0.0.1:${port}`);
}

/** Runs nginx on one site, which answers at `origin`. All its files stay in the folder, which goes with it. */
export async function serveSite(folder, site, origin) {
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((name) => `${name}_temp_path ${name};`);
  await writeFile(
    join(folder.path, 'nginx.conf'),
    `daemon off; master_process off; pid nginx.pid; error_log stderr;
    events {}
    http { access_log off; ${temporary.join(' ')}\n${site} }`,
  );
  const isReady = async () => expect((await fetch(`${origin}/readyz`)).status).toBe(200);
  const daemon = await startDaemon('nginx', ['-p', folder.path, '-c', 'nginx.conf', '-e', 'stderr'], isReady);
  return {
    async [Symbol.asyncDispose]() {
      await daemon.stop();
      await folder[Symbol.asyncDispose]();
    },
  };
}

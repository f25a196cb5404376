import { execa } from 'execa';
import { freePort } from '../free-port.ts';
import { serveSite } from '../live/nginx.ts';
import { makeFolder, readDeployed } from './daemon.ts';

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
  return { plainUrl: `http://127.0.0.1:${plainPort}`, ...(await serveSite(folder, site, `https://127.0.0.1:${port}`)) };
}

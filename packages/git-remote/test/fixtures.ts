import { once } from 'node:events';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { devNull, tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { execa } from 'execa';
import { onTestFinished } from 'vitest';

export async function scratchFolder() {
  const folder = await mkdtemp(join(tmpdir(), 'holdpoint git-'));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  return folder;
}

/** A bare repository, shop.git, with one commit on main. */
export async function bareRepository() {
  const path = join(await scratchFolder(), 'shop.git');
  const git = async (...args) =>
    (await execa('git', ['--git-dir', path, ...args], { input: '', env: { GIT_CONFIG_GLOBAL: devNull } })).stdout;
  await git('init', '--bare');
  const tree = await git('mktree');
  let count = 0;
  const commit = async (ref) => {
    const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];
    const sha = await git(...identity, 'commit-tree', tree, '-m', `Commit ${++count}`);
    await git('update-ref', ref, sha);
    return sha;
  };
  return { path, commit, sha: await commit('refs/heads/main') };
}

/** Listens on loopback until the test ends, and gives the port. */
export async function listen(server, host = '127.0.0.1') {
  const sockets = [];
  server.on('connection', (socket) => sockets.push(socket.on('error', () => {})));
  await once(server.listen(0, host), 'listening');
  onTestFinished(() => {
    for (const socket of sockets) socket.destroy();
    server.close();
  });
  return server.address().port;
}

/** A request handler that runs `git http-backend` for callers who send `credentials`. */
export function gitBackend(repository, credentials) {
  return async (request, response) => {
    if (request.headers.authorization !== `Basic ${btoa(credentials)}`) {
      return response.writeHead(401, { 'www-authenticate': 'Basic', 'content-type': 'text/plain' }).end('server text');
    }
    const [path, query] = request.url.split('?');
    const { stdout } = await execa('git', ['http-backend'], {
      input: request,
      stripFinalNewline: false,
      env: {
        GIT_PROJECT_ROOT: dirname(repository.path),
        GIT_HTTP_EXPORT_ALL: '1',
        GIT_PROTOCOL: request.headers['git-protocol'],
        REQUEST_METHOD: request.method,
        CONTENT_TYPE: request.headers['content-type'],
        PATH_INFO: path,
        QUERY_STRING: query,
      },
    });
    const [head, body] = stdout.split('\r\n\r\n');
    const headers = Object.fromEntries(head.split('\r\n').map((line) => line.split(': ')));
    response.writeHead(Number.parseInt(headers.Status ?? '200', 10), headers).end(body);
  };
}

/** A self-signed certificate for 127.0.0.1. */
export async function certificate() {
  const cwd = await scratchFolder();
  await execa({
    cwd,
  })`openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout key.pem -out cert.pem
    -subj /CN=test -addext subjectAltName=IP:127.0.0.1`;
  const file = join(cwd, 'cert.pem');
  return { file, cert: await readFile(file), key: await readFile(join(cwd, 'key.pem')) };
}

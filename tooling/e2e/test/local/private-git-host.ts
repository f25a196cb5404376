import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:https';
import { join } from 'node:path';
import { execa } from 'execa';
import { onTestFinished } from 'vitest';

/** Serves the repositories in `folder` over HTTPS on loopback. The password `writer` may push; `reader` may only read. */
export async function startPrivateGitHost(folder) {
  const [key, certificate] = [join(folder, 'key.pem'), join(folder, 'certificate.pem')];
  await execa`openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=git -addext subjectAltName=IP:127.0.0.1 -keyout ${key} -out ${certificate}`;

  const server = createServer(
    { key: readFileSync(key), cert: readFileSync(certificate) },
    async (request, response) => {
      const [, password] = atob(request.headers.authorization?.replace('Basic ', '') ?? '').split(':');
      if (!['reader', 'writer'].includes(password))
        return response.writeHead(401, { 'www-authenticate': 'Basic' }).end();
      if (password === 'reader' && request.url.includes('receive-pack')) return response.writeHead(403).end();
      const [PATH_INFO, QUERY_STRING] = request.url.split('?');
      const { stdout } = await execa('git', ['http-backend'], {
        input: request,
        encoding: 'latin1',
        stripFinalNewline: false,
        env: {
          PATH_INFO,
          QUERY_STRING,
          REQUEST_METHOD: request.method,
          CONTENT_TYPE: request.headers['content-type'],
          REMOTE_USER: 'ada',
          GIT_PROJECT_ROOT: folder,
          GIT_HTTP_EXPORT_ALL: '1',
        },
      });
      response.writeHead(200, { 'content-type': /Content-Type: (.*)/.exec(stdout)[1] });
      response.end(stdout.slice(stdout.indexOf('\r\n\r\n') + 4), 'latin1');
    },
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return { url: `https://127.0.0.1:${server.address().port}`, certificate };
}

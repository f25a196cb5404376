import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { create } from 'tar';
import { onTestFinished } from 'vitest';

/** The files of a project whose test passes only once npm has fetched its dependency from a server on loopback. */
export async function npmProjectFiles(folder) {
  mkdirSync(join(folder, 'package'));
  writeFileSync(join(folder, 'package/package.json'), JSON.stringify({ name: 'shout', version: '1.0.0' }));
  writeFileSync(join(folder, 'package/index.js'), 'module.exports = (text) => text.trim().toUpperCase();');
  await create({ file: join(folder, 'shout.tgz'), cwd: folder, gzip: true }, ['package']);
  const server = createServer((_, response) => response.end(readFileSync(join(folder, 'shout.tgz'))));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());

  const origin = `http://127.0.0.1:${server.address().port}`;
  const dependencies = { shout: '1.0.0' };
  const packages = {
    '': { dependencies },
    'node_modules/shout': { version: '1.0.0', resolved: `${origin}/shout.tgz` },
  };
  return {
    '.gitignore': 'node_modules\n',
    '.npmrc': `registry=${origin}\naudit=false\nfund=false\nupdate-notifier=false\n`,
    'package.json': JSON.stringify({ scripts: { test: 'node check.js' }, dependencies }),
    'package-lock.json': JSON.stringify({ lockfileVersion: 3, packages }),
    'check.js': "console.log('It says', require('shout')(require('fs').readFileSync('greeting.txt', 'utf8')));",
    'greeting.txt': 'hello\n',
  };
}

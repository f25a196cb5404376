import { readFileSync } from 'node:fs';
import { create } from 'tar';
import { defineConfig } from 'tsup';
import { noticesPlugin } from '../../tooling/scripts/notices.ts';

const { version } = JSON.parse(readFileSync('../../package.json', 'utf8'));

export default defineConfig({
  entry: ['src/main.ts', 'src/resident.ts', 'src/runner.ts'],
  // CommonJS starts faster, and AI tools run a command for every step.
  format: 'cjs',
  target: 'node20.19',
  clean: true,
  noExternal: [/./],
  removeNodeProtocol: false,
  loader: { '.md': 'text' },
  esbuildPlugins: [noticesPlugin],
  // Node keeps a file's source in memory for as long as it runs.
  minifyWhitespace: true,
  define: { BUILT_VERSION: JSON.stringify(version) },
  // With no times or owners in it, the same source gives the same archive, which is then signed only once.
  onSuccess: () =>
    create({ file: 'dist/mai_node.tar.gz', cwd: 'dist', gzip: true, portable: true, mtime: new Date(0) }, [
      'main.cjs',
      'resident.cjs',
      'runner.cjs',
      'NOTICES.md',
    ]),
});

import { cpSync, readFileSync } from 'node:fs';
import { defineConfig } from 'tsup';
import { noticesPlugin } from '../../tooling/scripts/notices.ts';

const { version } = JSON.parse(readFileSync('../../package.json', 'utf8'));

export default defineConfig({
  entry: { main: 'src/main.ts', 'scripted-agent': 'src/demo/agent/main.ts' },
  format: 'esm',
  target: 'node20.19',
  clean: true,
  // The installed package has no dependencies.
  noExternal: [/./],
  removeNodeProtocol: false,
  esbuildPlugins: [noticesPlugin],
  // Bundled CommonJS still calls `require` for Node's own modules.
  banner: {
    js: "import { createRequire as createBundleRequire } from 'node:module'; const require = createBundleRequire(import.meta.url);",
  },
  define: { HOLDPOINT_VERSION: JSON.stringify(version) },
  plugins: [
    {
      name: 'files-read-at-run-time',
      buildEnd() {
        cpSync('../../packages/store/src/migrations', 'dist/migrations', { recursive: true });
        cpSync('src/release/mai-setup.sh', 'dist/mai-setup.sh');
        cpSync('../worker/dist/mai_node.tar.gz', 'dist/mai_node.tar.gz');
        cpSync('sample-shop', 'dist/sample-shop', { recursive: true });
        cpSync('../web/dist', 'dist/web', { recursive: true });
      },
    },
  ],
});

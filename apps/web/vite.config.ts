import { createRequire } from 'node:module';
import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { compression } from 'vite-plugin-compression2';

const server = 'http://127.0.0.1:4680';
const entityDecoder = 'decode-named-character-reference';

export default defineConfig({
  plugins: [react(), tailwindcss(), compression({ algorithms: ['brotli', 'gzip'], threshold: 1024 })],
  // Markdown is parsed in a web worker, where this package's browser build would look for a `document`.
  resolve: { alias: { [entityDecoder]: createRequire(import.meta.url).resolve(entityDecoder) } },
  build: {
    // The server's content security policy refuses fonts in `data:` URLs.
    assetsInlineLimit: 0,
    license: { fileName: 'NOTICES.md' },
    // What every page needs comes as one file. Left alone, the await for translations splits it into dozens.
    rolldownOptions: { output: { codeSplitting: { groups: [{ name: 'app', tags: ['$initial'] }] } } },
  },
  // The Host header is left alone, so that the server sees these requests as coming from its own origin.
  server: { proxy: { '^/(trpc/|api/|mai/|mcp|downloads/|agent_)': { target: server } } },
});

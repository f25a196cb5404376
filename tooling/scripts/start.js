import { installAndBuild } from './workspace.js';

await installAndBuild();

// The server runs in this very process, so the signals that npm forwards reach it.
process.argv.splice(2, process.argv[2] === '--' ? 1 : 0, 'start');
await import(new URL('../../apps/server/dist/main.js', import.meta.url).href);

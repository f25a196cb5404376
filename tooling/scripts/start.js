import { installAndBuild } from './workspace.js';

await installAndBuild();

// The server runs in this very process, so the signals that npm forwards reach it.
if (process.argv[3] === '--') process.argv.splice(3, 1);
await import(new URL('../../apps/server/dist/main.js', import.meta.url).href);

import { install } from './workspace.js';

const turbo = await install();
await turbo(...process.argv.slice(2));

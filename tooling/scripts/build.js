import { installAndBuild } from './workspace.js';

await installAndBuild();

import { installAndBuild, isCalledByPnpm } from './workspace.js';

// npm calls this to pack the project or to install it from Git. pnpm also calls it after every install.
if (!isCalledByPnpm() || process.env.npm_command === 'pack') await installAndBuild();

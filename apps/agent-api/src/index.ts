export { agentApi } from './plugin.ts';

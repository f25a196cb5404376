export { maiApi } from './plugin.ts';

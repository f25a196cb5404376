export { createLog } from './log/create-log.ts';
export { type Server, type ServerOptions, serve } from './serve.ts';

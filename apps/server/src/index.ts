export { type Server, type ServerOptions, serve } from './serve.ts';

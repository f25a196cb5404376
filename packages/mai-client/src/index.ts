import createClient, { type Client, type ClientOptions } from 'openapi-fetch';
import type { components, operations, paths } from './schema.ts';

export type { paths };
export type MaiClient = Client<paths>;
export type Task = components['schemas']['Task'];
export type Post = components['schemas']['Post'];
export type NodeRelease = components['schemas']['NodeRelease'];
export type Refusal = components['schemas']['Refusal'];

type Json = { content: { 'application/json': unknown } };
type BodyOf<Message extends Json> = Message['content']['application/json'];
/** What an operation takes, and what it answers when it accepts. */
export type Asked<Name extends 'claim' | 'lease' | 'release' | 'post'> = BodyOf<operations[Name]['requestBody']>;
export type Accepted<Name extends 'claim' | 'lease' | 'release' | 'post' | 'topic'> = Exclude<
  BodyOf<operations[Name]['responses'][200]>,
  Refusal
>;

export interface MaiClientOptions extends Pick<ClientOptions, 'fetch'> {
  /** The server's address, such as `https://holdpoint.example.com`. */
  url: string;
  /** Only registering needs none. */
  credentials?: { workerId: string; secret: string };
}

export function createMaiClient({ url, credentials, ...options }: MaiClientOptions): MaiClient {
  return createClient<paths>({
    ...options,
    baseUrl: `${url.replace(/\/+$/, '')}/mai`,
    headers: credentials && { 'X-Mai-Worker-ID': credentials.workerId, 'X-Mai-Secret': credentials.secret },
    // Fetch would carry these headers along to wherever a redirect points.
    redirect: 'error',
  });
}

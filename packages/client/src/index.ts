import type { AppRouter } from '@holdpoint/api';
import {
  createTRPCClient,
  type HTTPLinkOptions,
  httpBatchStreamLink,
  httpLink,
  httpSubscriptionLink,
  splitLink,
  type TRPCClient,
} from '@trpc/client';
import type { inferRouterInputs, inferRouterOutputs } from '@trpc/server';

export type { AppRouter };
export type Inputs = inferRouterInputs<AppRouter>;
export type Outputs = inferRouterOutputs<AppRouter>;
export type Client = TRPCClient<AppRouter>;

export interface ClientOptions {
  /** The server's address, such as `https://holdpoint.example.com`. Empty for the page's own. */
  url: string;
  /** For scripts. A browser sends its session cookie by itself, and only a browser can subscribe. */
  apiKey?: string;
  headers?: Record<string, string>;
  /** Another way to send a query or mutation. */
  fetch?: HTTPLinkOptions<AppRouter['_def']['_config']['$types']>['fetch'];
}

export function createClient({ url, apiKey, headers, fetch }: ClientOptions): Client {
  const endpoint = `${url.replace(/\/+$/, '')}/trpc`;
  const options = {
    url: endpoint,
    ...(fetch && { fetch }),
    headers: { ...headers, ...(apiKey && { authorization: `Bearer ${apiKey}` }) },
  };
  return createTRPCClient<AppRouter>({
    links: [
      splitLink({
        condition: (operation) => operation.type === 'subscription',
        true: httpSubscriptionLink({ url: endpoint }),
        false: splitLink({
          condition: (operation) => operation.path === 'ai.generate',
          true: httpBatchStreamLink({ ...options, maxItems: 1 }),
          false: httpLink(options),
        }),
      }),
    ],
  });
}

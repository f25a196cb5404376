import { agentApi } from '@holdpoint/agent-api';
import {
  type Choices,
  createServices,
  createSetupLink,
  createSignIn,
  LIMITS,
  runBackground,
  type Services,
  Sessions,
  withAsyncContext,
} from '@holdpoint/api';
import { maiApi } from '@holdpoint/mai-api';
import { mcp } from '@holdpoint/mcp';
import type { Store } from '@holdpoint/store';
import { type FastifyBaseLogger, fastify } from 'fastify';
import { connectionOptions } from './gate/connections.ts';
import { installGate } from './gate/gate.ts';
import { GATE_LIMITS, type GateLimits } from './gate/gate-limits.ts';
import { answerError } from './http/answer-error.ts';
import { auditLogRoute } from './http/audit-log-route.ts';
import { downloadRoutes } from './http/download-routes.ts';
import { exportRoute } from './http/export-route.ts';
import { listen } from './http/listen.ts';
import { routerRoutes } from './http/router-routes.ts';
import { securityHeaders } from './http/security-headers.ts';
import { prepareShutdown } from './http/shutdown.ts';
import { signInRoutes } from './http/sign-in-routes.ts';
import { unsubscribeRoute } from './http/unsubscribe-route.ts';
import { webRoutes } from './http/web-routes.ts';
import { QuietLog } from './log/quiet-log.ts';
import { requestIds } from './log/request-id.ts';
import { monitor } from './metrics/monitor.ts';
import { setupScriptRoute } from './release/setup-script-route.ts';

export interface ServerOptions extends Choices {
  store: Store;
  log: FastifyBaseLogger;
  host: string;
  /** 0 for any free one. */
  port: number;
  /** The proxies whose X-Forwarded-For is believed. */
  trustProxy?: string[] | undefined;
  limits?: Partial<GateLimits> | undefined;
  /** Turns `/metrics` on. */
  metricsToken?: string | undefined;
  /** The built web app. */
  webDir: string;
  version: string;
}

export interface Server {
  url: string;
  /** Makes the first administrator; null once anyone has an account. */
  setupUrl: string | null;
  welcomeLinks: Services['welcomeLinks'];
  /** Serves on for a while, but `/readyz` says no. */
  drain(seconds: number): Promise<void>;
  /** Lets calls finish, ends waits and streams, and leaves the store open. */
  close(): Promise<void>;
}

/** Wires the router, its adapters and the web app to one port. */
export async function serve(options: ServerOptions): Promise<Server> {
  const { store, log, host, port, trustProxy = false, webDir, version } = options;
  const closing = new AbortController();
  const services = await createServices({ store, log, version, closing: closing.signal }, options);
  const { publicUrl } = services;
  const signIn = withAsyncContext(createSignIn(services, options.providers));
  const sessions = new Sessions(store, signIn);

  const limits = { ...GATE_LIMITS, ...options.limits };
  const app = fastify({
    ...connectionOptions(limits),
    loggerInstance: log,
    logController: new QuietLog(),
    genReqId: requestIds(options.trustProxy),
    frameworkErrors: answerError,
    // A request that has reached a closing server is answered like any other.
    return503OnClosing: false,
    trustProxy,
    bodyLimit: LIMITS.bodyBytes,
  });
  app.setErrorHandler(answerError);
  await monitor(app, services, options.metricsToken);
  const shutdown = prepareShutdown(app, store, closing);
  installGate(app, { services, limits, trustProxy: trustProxy || [] });
  app.register(maiApi, { prefix: '/mai', services });
  app.register(agentApi, { services });
  app.register(mcp, { prefix: '/mcp', services });
  app.register(setupScriptRoute, { services });
  app.register(async (browser) => {
    await securityHeaders(browser, publicUrl);
    browser.register(signInRoutes, { prefix: '/api/auth', signIn, publicUrl, services });
    browser.register(routerRoutes, { prefix: '/trpc', services, sessions });
    browser.register(downloadRoutes, { prefix: '/downloads', services, sessions });
    browser.register(auditLogRoute, { prefix: '/downloads', services, sessions });
    browser.register(exportRoute, { prefix: '/downloads', services, sessions });
    browser.register(unsubscribeRoute, { services });
    browser.register(webRoutes, { webDir });
  });

  const url = await listen(app, host, port);
  const background = runBackground(services);
  return {
    url,
    setupUrl: await createSetupLink(store, publicUrl || url),
    welcomeLinks: services.welcomeLinks,
    drain: shutdown.drain,
    async close() {
      await Promise.all([shutdown.close(), background]);
    },
  };
}

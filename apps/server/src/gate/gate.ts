import { type Caller, causeOf, networkOf, OVERLOADED, Refusal, type Services, type Visit } from '@holdpoint/api';
import type { FastifyInstance, FastifyRequest, HookHandlerDoneFunction } from 'fastify';
import { Admission, type Turn } from './admission.ts';
import { limitConnections } from './connections.ts';
import { DatabaseProbe } from './database-probe.ts';
import type { GateLimits } from './gate-limits.ts';
import { limitJsonBodies } from './json-bodies.ts';
import { limitLargeBodies } from './large-bodies.ts';
import { Waits } from './waits.ts';
import { WrongCredentials } from './wrong-credentials.ts';

/** The web app's files need no database, and an operator needs figures most when the server is overloaded. */
const NEVER_REFUSED = [undefined, '/*', '/metrics'];

interface GateOptions {
  services: Services;
  limits: GateLimits;
  trustProxy: readonly string[];
}

/** Stands before every route. What it refuses goes to that route's error handler, and so is worded in its protocol. */
export function installGate(app: FastifyInstance, { services, limits, trustProxy }: GateOptions): void {
  const admission = new Admission(limits);
  const database = new DatabaseProbe(services.store.ping);
  const credentials = new WrongCredentials(limits.wrongCredentialsPerMinute);
  const waits = new Waits(limits.waits);
  // Error handlers log each 503, which would add to the load. One line a tick counts them instead.
  const silent = app.log.child({}, { level: 'silent' });
  let refused = 0;

  class Arrival implements Turn, Visit {
    readonly network: string;
    readonly start: HookHandlerDoneFunction;
    readonly #request: FastifyRequest;
    #caller: Caller = { kind: 'anonymous' };

    constructor(request: FastifyRequest, done: HookHandlerDoneFunction) {
      this.network = networkOf(request.ip);
      this.start = done;
      this.#request = request;
    }

    refuse(): void {
      this.start(NEVER_REFUSED.includes(this.#request.routeOptions.url) ? undefined : OVERLOADED);
    }

    by(caller: Caller): Visit {
      this.#caller = caller;
      if (caller.kind !== 'anonymous') credentials.noteRight(this.#request.headers);
      return this;
    }

    idle<Result>(wait: () => Promise<Result>): Promise<Result> {
      admission.leave(this);
      return waits.hold(this.#caller, wait);
    }
  }

  app.addHook('onRequest', (request, reply, done) => {
    const arrival = new Arrival(request, done);
    request.raw.visit = arrival;
    const refusal = credentials.screen(arrival.network, request.headers);
    // A worker takes a refusal as final, and would drop its post.
    if (database.isSlow || (refusal && request.headers['x-mai-secret'])) return arrival.refuse();
    if (refusal) return done(refusal);
    // Sending a stream alone takes most of the ten listeners at which Node suspects a leak.
    reply.raw.setMaxListeners(20).on('close', () => {
      admission.leave(arrival);
      if (reply.statusCode === 401) credentials.noteWrong(arrival.network, request.headers);
    });
    admission.enter(arrival);
  });
  app.addHook('onError', (request, _reply, error, done) => {
    const cause = causeOf(error);
    if (cause === OVERLOADED) {
      refused++;
      request.log = silent;
    }
    // The worker API answers its refusals with 200.
    if (cause instanceof Refusal && cause.code === 'unauthorized_or_pending')
      credentials.noteWrong(networkOf(request.ip), request.headers);
    done();
  });

  const ticks = setInterval(() => {
    database.tick(admission.isIdle);
    admission.tick();
    if (refused > 0) app.log.warn({ refused, isDatabaseSlow: database.isSlow }, 'Overloaded: refused calls with 503.');
    refused = 0;
  }, limits.tickMs).unref();
  app.addHook('onClose', async () => clearInterval(ticks));

  limitConnections(app.server, limits.connectionsPerNetwork, trustProxy);
  limitLargeBodies(app, limits);
  limitJsonBodies(app);
}

import { TRPCError } from '@trpc/server';

/** The call was not begun, so it is safe to send again. One object serves for all: a busy server has no time for stack traces. */
export const OVERLOADED = Object.assign(
  new TRPCError({ code: 'SERVICE_UNAVAILABLE', message: 'Holdpoint is too busy just now. Try again in a moment.' }),
  // Fastify would take an error that comes while it reads a body for the sender's fault.
  { statusCode: 503 },
);

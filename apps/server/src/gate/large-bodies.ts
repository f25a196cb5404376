import { Transform } from 'node:stream';
import { networkOf, OVERLOADED, Shares } from '@holdpoint/api';
import type { FastifyInstance } from 'fastify';
import type { GateLimits } from './gate-limits.ts';

/** Bounds the memory that bodies take, from their first byte until they are answered. What is only announced costs nothing. */
export function limitLargeBodies(app: FastifyInstance, { smallBodyBytes, bodyBytes }: GateLimits): void {
  const memory = new Shares(bodyBytes);
  app.addHook('preParsing', (request, reply, body, done) => {
    const { 'content-length': length = 0, 'transfer-encoding': encoding } = request.headers;
    if (!encoding && Number(length) <= smallBodyBytes) return done(null, body);

    const { socket } = request.raw;
    const network = networkOf(request.ip);
    let taken = 0;
    const counted = new Transform({
      transform(chunk: Buffer, _encoding, next) {
        if (memory.take(network, chunk.length) !== 'taken') return next(OVERLOADED);
        taken += chunk.length;
        next(null, chunk);
      },
    });
    function release() {
      socket.off('close', release);
      memory.giveBack(network, taken);
      taken = 0;
      // Whatever is left of a body that was refused is read and dropped, so that its sender gets to read the answer.
      body.unpipe(counted).resume();
      counted.destroy();
    }
    // Node never closes a response that was still queued behind another on its connection.
    socket.setMaxListeners(0).once('close', release);
    reply.raw.once('close', release);
    // Fastify listens only while it reads.
    counted.on('error', () => {});
    done(null, socket.destroyed ? body : body.pipe(counted));
  });
}

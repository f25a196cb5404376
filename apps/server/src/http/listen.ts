import { type AddressInfo, isIPv6 } from 'node:net';
import { OperatorError } from '@holdpoint/store';
import type { FastifyInstance } from 'fastify';

/** Starts to listen, and answers with an address that a browser on this machine can open. */
export async function listen(app: FastifyInstance, host: string, port: number): Promise<string> {
  try {
    await app.listen({ host, port });
  } catch (error) {
    const advice = adviceFor((error as NodeJS.ErrnoException).code, host, port);
    throw advice ? new OperatorError(advice) : error;
  }
  const name = host === '0.0.0.0' || host === '::' ? 'localhost' : isIPv6(host) ? `[${host}]` : host;
  return `http://${name}:${(app.server.address() as AddressInfo).port}`;
}

function adviceFor(code: string | undefined, host: string, port: number): string | undefined {
  switch (code) {
    case 'EADDRINUSE':
      return `Port ${port} is already in use: stop what is listening there, or choose another with --port.`;
    case 'EACCES':
      return `This user may not listen on port ${port}: choose one above 1023 with --port.`;
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return `${host} is not an address of this machine: choose another with --host.`;
    default:
      return undefined;
  }
}

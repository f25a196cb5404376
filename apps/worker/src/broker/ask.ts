import { request } from 'node:http';
import { connect } from 'node:net';
import { GROUP, layoutOf } from '../layout.ts';
import { EXIT, Problem, reasonOf } from '../problem.ts';
import { STATUS_PATH, type Status } from './protocol.ts';

export interface BrokerAnswer {
  _res: 'ok' | 'err';
  code?: string;
  message?: string;
}

/** Longer than the broker's own limit on a call. */
const TIMEOUT_MS = 100_000;

export function socketPath(): string {
  return process.env.MAI_SOCKET || layoutOf().socket;
}

export function askBroker<Answer = BrokerAnswer>(
  socket: string,
  method: string,
  path: string,
  body?: Uint8Array | string,
  signal?: AbortSignal,
): Promise<Answer> {
  return new Promise((resolve, reject) => {
    const fail = (error: unknown) => reject(new Problem(adviceFor(reasonOf(error), socket), EXIT.unreachable));
    // An agent would check whether the host is an IPv6 address, and compiling that pattern takes a tenth of a command's time.
    const createConnection = () => connect({ path: socket, timeout: TIMEOUT_MS });
    const call = request({ createConnection, method, path, timeout: TIMEOUT_MS, signal }, (response) => {
      const chunks: Buffer[] = [];
      response.on('data', (chunk) => chunks.push(chunk)).on('error', fail);
      response.on('end', () => {
        try {
          resolve(JSON.parse(Buffer.concat(chunks).toString()));
        } catch {
          reject(
            new Problem("The answer was not JSON. Check that the machine's server is a Holdpoint.", EXIT.unreachable),
          );
        }
      });
    });
    call.on('timeout', () => call.destroy(new Error('no answer in time')));
    call.on('error', fail).end(body);
  });
}

export function askStatus(socket: string): Promise<Status> {
  return askBroker<Status>(socket, 'GET', STATUS_PATH);
}

function adviceFor(reason: string, socket: string): string {
  if (reason === 'EACCES') {
    return `You may not use ${socket}: this login is not in the group ${GROUP}. If you were just added, log in again; otherwise run \`sudo usermod -aG ${GROUP} $USER\` first.`;
  }
  const start = layoutOf().prefix ? 'mai_node daemon' : 'sudo systemctl start vooo-mai';
  if (reason === 'ENOENT' || reason === 'ECONNREFUSED')
    return `The daemon is not running: nothing listens at ${socket}. Start it with \`${start}\`.`;
  return `The daemon broke off (${reason}). Run \`mai_node doctor\`.`;
}

import { existsSync, statSync } from 'node:fs';
import { askBroker, askStatus, socketPath } from '../broker/ask.ts';
import { layoutOf } from '../layout.ts';
import { printable } from '../printable.ts';
import { EXIT, Problem } from '../problem.ts';
import { placesOf } from '../runner/places.ts';
import { runner } from './runner-commands.ts';
import { adviceOn } from './status.ts';

/** Checks each link from this user to the board, and stops at the first that is broken. */
export async function doctor(options: { config?: string }): Promise<void> {
  try {
    for await (const link of links(options.config)) console.log(printable(`ok    ${link}`));
  } catch (error) {
    // By name, since the runner's file has its own copy of the class.
    const { name, message, exitCode } = error as Problem;
    if (name !== 'Problem') throw error;
    console.log(printable(`FAIL  ${message}`));
    process.exitCode = exitCode;
  }
}

async function* links(configFile: string | undefined): AsyncGenerator<string> {
  const [layout, socket] = [layoutOf(), socketPath()];
  // With a socket of another's, as in a container, there is no install here to look at.
  if (socket === layout.socket) {
    if (!existsSync(layout.current))
      throw new Problem("mai_node is not installed. Run the install line from the board's settings.", EXIT.unreachable);
    yield `mai_node is installed in ${layout.home}`;
    // A user who cannot even look at the file cannot read it.
    if (existsSync(layout.config) && statSync(layout.config).mode & 0o077) {
      throw new Problem(
        `Others can read ${layout.config}. Revoke this machine, and run setup again with --register-again.`,
      );
    }
    yield `Only ${layout.prefix ? 'your user' : 'root'} can read the secret`;
  }

  const status = await askStatus(socket);
  if (statSync(socket).mode & 0o007)
    throw new Problem(`Anyone can use ${socket}. Restart the daemon to reset its mode.`);
  yield `The daemon, version ${status.version}, answers you at ${socket}`;
  if (status.state !== 'unreachable') yield `The server answers at ${status.server_url}`;
  const advice = adviceOn(status);
  if (advice) throw new Problem(advice, EXIT.unreachable);
  yield `The machine ${status.worker_id} is approved on board ${status.board_id}`;

  // No topic has this id, so the call proves the way there and changes nothing.
  const { code, message } = await askBroker(socket, 'GET', '/mai/topic?topic_id=0');
  if (code !== 'topic_not_found') throw new Problem(`A call through the broker failed: ${message}`, EXIT.unreachable);
  yield 'A call through the broker reaches the board';
  if (/ blocked: | failed, /.test(status.update_state)) throw new Problem(`Updates: ${status.update_state}`);
  yield `Updates: ${status.update_state}`;

  const places = placesOf(configFile);
  if (configFile || existsSync(places.config)) yield* runner().runnerLinks(places, status);
  else yield 'No runner is set up here. `mai_node init` sets one up';
}

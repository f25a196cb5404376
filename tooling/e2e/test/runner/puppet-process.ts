import { EventEmitter, once } from 'node:events';
import { createInterface } from 'node:readline';
import { PassThrough } from 'node:stream';

/** The test's end of one running `puppet.mjs`. */
export async function meetPuppet(socket) {
  const [heard, input] = [new EventEmitter(), new PassThrough()];
  createInterface({ input: socket })
    // A puppet that is killed resets its connection, which `gone` reports.
    .on('error', () => {})
    .on('line', (line) => {
      const message = JSON.parse(line);
      if ('input' in message) input.write(message.input);
      else heard.emit(message.id ?? 'hello', message.result ?? message.hello);
    });
  socket.on('error', () => {});
  const gone = new Promise((resolve) => socket.on('close', resolve));
  const order = (name, value, id) => void socket.write(`${JSON.stringify({ order: name, value, id })}\n`);
  let lines = 0;

  const [{ name, cwd, env }] = await once(heard, 'hello');
  return {
    name,
    cwd,
    env,
    input,
    /** Resolves once the process has ended, however it did. */
    gone,
    isAlive: () => !socket.closed,
    write: (text) => order('write', text),
    exit: (code = 0) => order('exit', code),
    /** Runs a line in the puppet's place, with its rights. Gives `exitCode` and `output`. */
    async sh(line) {
      const id = `line ${++lines}`;
      order('sh', line, id);
      const [result] = await once(heard, id);
      return result;
    },
  };
}

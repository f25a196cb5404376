import { once } from 'node:events';
import { cpSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { speakAcp } from './puppet-agent.ts';
import { meetPuppet } from './puppet-process.ts';

export const PLAN = '<plan>Add a file for this topic.</plan>';
export const SUMMARY = '<summary>Added the file.</summary>';
export const APPROVAL = '<approve>It does what the plan says.</approve>';

/** A developer's turn that runs one line, which must work. */
export const writes = (line) => async (turn) => {
  const { exitCode, output } = await turn.sh(line);
  if (exitCode !== 0) throw new Error(`The developer could not run ${line}: ${output}`);
  await turn.end(SUMMARY);
};
export const says = (text) => (turn) => turn.end(text);
export const addsFile = writes('echo hello >> "topic-$HOLDPOINT_TOPIC.txt"');

/**
 * Agents and steps that really run under the runner, while the test decides what they do.
 * An agent's turn goes by its role, a step by the name that the test gave it. Unless told otherwise the planner plans,
 * the developer adds `topic-N.txt`, the reviewer approves, and a step exits with 0.
 */
export async function startPuppets(folder) {
  const program = join(folder, 'puppets/puppet.mjs');
  cpSync(new URL('puppet.mjs', import.meta.url), program);
  const scripts = { planner: says(PLAN), developer: addsFile, reviewer: says(APPROVAL), agent: says('OK') };
  const [seen, held, sockets] = [[], [], []];

  function play(puppet) {
    seen.push(puppet);
    const index = held.findIndex(({ name }) => name === puppet.name);
    if (index >= 0) held.splice(index, 1)[0].resolve(puppet);
    else if (scripts[puppet.name]) scripts[puppet.name](puppet);
    else puppet.exit(0);
  }

  const server = createServer({ noDelay: true }, async (socket) => {
    sockets.push(socket);
    const puppet = await meetPuppet(socket);
    if (puppet.name) play(puppet);
    else speakAcp(puppet, play);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const command = `${program} ${server.address().port}`;

  return {
    /** For the config's `[agent]`. */
    agent: { command },
    /** A command line for a step, or for a child of an agent. */
    step: (name) => `${command} ${name}`,
    /** What every one of this name does from now on. */
    on(name, script) {
      scripts[name] = script;
    },
    /** The next one of this name, which waits for the test. Ask before it starts. */
    next: (name) => new Promise((resolve) => held.push({ name, resolve })),
    /** All of this name so far, oldest first. */
    seen: (name) => seen.filter((puppet) => puppet.name === name),
    async close() {
      for (const socket of sockets) socket.destroy();
      await once(server.close(), 'close');
    },
  };
}

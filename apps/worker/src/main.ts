#!/usr/bin/env node
import { Command } from 'commander';
import { addBoardCommands } from './cli/board-commands.ts';
import { addMachineCommands } from './cli/machine-commands.ts';
import { addRunnerCommands } from './cli/runner-commands.ts';
import { printable } from './printable.ts';
import { EXIT, type Problem } from './problem.ts';
import { version } from './version.ts';

const HELP = `
To have a coding agent do the work: mai_node init, mai_node doctor, mai_node run.

For a tool of your own, a task goes like this:
  mai_node task claim --wait 50       gives its id, kind, topic_id and claim_token
  mai_node topic get 42               the thread: what was asked, planned and approved
  mai_node task lease 91 TOKEN        now and then, while you work
  mai_node post @result.json          with "done": 1 to end it; see mai_node post --help

These print the server's JSON. The exit code is 0 for ok, 1 for a refusal, 2 for a usage error, and 3 when the broker or
the server cannot be reached or the machine is not approved. MAI_SOCKET names another socket.`;

const program = new Command('mai_node')
  .description("Works on this machine's Holdpoint board. The daemon holds the credentials; you never need them.")
  .version(version)
  .addHelpText('after', HELP)
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : EXIT.usage));
addRunnerCommands(program.commandsGroup('The runner:'));
addBoardCommands(program.commandsGroup('On the board:'));
addMachineCommands(program.commandsGroup('This machine:'));

// A reader such as `head` may leave early.
process.stdout.on('error', () => {});

program.parseAsync().catch((error: Problem & NodeJS.ErrnoException) => {
  // By name, since the resident file has its own copy of the class. Anything else but the system's refusal is a bug.
  if (error.name !== 'Problem' && !error.syscall) throw error;
  console.error(printable(error.message));
  process.exitCode = error.exitCode ?? EXIT.refused;
});

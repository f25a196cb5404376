import { createRequire } from 'node:module';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { layoutOf } from '../layout.ts';
import { doctor } from './doctor.ts';
import { configOption } from './runner-commands.ts';
import { showStatus } from './show-status.ts';

const resident = (): typeof import('../resident.ts') => createRequire(__filename)('./resident.cjs');
const prefix = () =>
  new Option('--prefix <dir>', 'an install for one user, under this folder, with no root or systemd').argParser(folder);

/** An unset shell variable must not turn an install, or an uninstall, into that of the whole machine. */
function folder(text: string): string {
  // No shell expands the ~ of --prefix=~/x.
  if (text) return text.replace(/^~(?=\/|$)/, process.env.HOME ?? '~');
  throw new InvalidArgumentError('It is empty: name a folder.');
}

const SETUP_HELP = `
Run again, it keeps the credentials, installs the server's current release, pins its key and clears blocked versions.

Example:
  curl -fsSL https://holdpoint.example.com/release/mai-setup.sh | sudo bash -s -- --board 3`;

/** The commands that look after the machine itself. */
export function addMachineCommands(program: Command): void {
  program
    .command('status')
    .description("show this machine's state, version and, while it is pending, its verification code")
    .option('--json', 'print it as JSON')
    .action(showStatus);

  program
    .command('doctor')
    .description("check each link from you to the board, then try the runner's setup, checks and agent")
    .addOption(configOption())
    .action(doctor);

  program
    .command('setup')
    .description('install mai_node, and ask to join a board')
    .option('--server <url>', "Holdpoint's address (the install script passes it)")
    .option('--board <id>', 'the board to join (default: ask on the terminal)')
    .option('--name <name>', "the machine's name in the board's settings (default: its host name)")
    .option('--allow-user <user>', 'who may use the socket (default: the user who ran sudo)')
    .addOption(prefix())
    .option('--register-again', 'make new credentials: after a revocation, or to join another board')
    .option('--release-key <key>', 'refuse a release that this public key did not sign')
    .addOption(new Option('--keep-node', 'copy the running Node into the install').hideHelp())
    .addHelpText('after', SETUP_HELP)
    .action((options) => resident().setUp(options));

  program
    .command('daemon')
    .description('run the broker and the updater in the foreground')
    .addOption(prefix())
    .addOption(new Option('--try-out', 'prove that this version works, and exit').hideHelp())
    .action((options) => resident()[options.tryOut ? 'proveItself' : 'runDaemon'](layoutOf(options.prefix)));

  program
    .command('uninstall')
    .description('remove mai_node, its service, its group and its secret')
    .addOption(prefix())
    .action((options) => resident().uninstall(options));
}

import { Command, Option } from 'commander';
import { dataOption } from '../cli/data-option.ts';

export const userCommand = new Command('user').description('manage people');

userCommand
  .command('add')
  .description('add a person, whether or not the server is running')
  .requiredOption('--email <address>', 'their email address, which counts as confirmed')
  .requiredOption('--username <name>', 'the name that others see')
  .requiredOption('--password-stdin', 'read their password from standard input')
  .option('--admin', 'make them an administrator', false)
  .addOption(dataOption())
  .action(async (flags) => (await import('./add-user.ts')).addUser(flags));

userCommand
  .command('reset-password')
  .description('print a one-time link with which a person chooses a new password')
  .requiredOption('--email <address>', 'their email address')
  .option('--port <number>', "the server's port, for the link, unless HOLDPOINT_URL is set (default: 4680)")
  .addOption(dataOption())
  .action(async (flags) => (await import('./rescue-user.ts')).printResetLink(flags));

userCommand
  .command('disable-two-factor')
  .description('turn off two-factor sign-in for a person who is locked out')
  .requiredOption('--email <address>', 'their email address')
  .addOption(dataOption())
  .action(async (flags) => (await import('./rescue-user.ts')).disableTwoFactor(flags));

const personCommand = (name: string) =>
  userCommand
    .command(name)
    .addOption(new Option('--email <address>', 'their email address').conflicts('username'))
    .option('--username <name>', 'their user name, which also finds a removed person')
    .addOption(dataOption());

personCommand('export')
  .description("write a person's data to a JSON file")
  .requiredOption('--out <file>', 'a file that does not exist yet')
  .action(async (flags) => (await import('./user-data.ts')).exportUser(flags));

personCommand('delete')
  .description("remove a person and erase what is theirs alone; the team's record stays")
  .option('--yes', 'go ahead; without it, only say what would go', false)
  .action(async (flags) => (await import('./user-data.ts')).deleteUser(flags));

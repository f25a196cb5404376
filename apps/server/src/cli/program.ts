import { Command, Option } from 'commander';
import { mmlCommand } from '../mml/commands.ts';
import { releaseCommand } from '../release/commands.ts';
import { topicCommand } from '../topic/commands.ts';
import { userCommand } from '../user/commands.ts';
import { dataOption } from './data-option.ts';
import { version } from './version.ts';

const VARIABLES = `
Environment:
  HOLDPOINT_DATA, HOLDPOINT_PORT, HOLDPOINT_HOST   the same as the flags, which win
  DATABASE_URL            your own PostgreSQL, instead of a private one in the data folder
  HOLDPOINT_SECRET        32 characters or more (default: made in the data folder)
  HOLDPOINT_URL           the public address, behind a proxy
  HOLDPOINT_TRUST_PROXY   the proxies' addresses or CIDR ranges, with commas between
  HOLDPOINT_SIGN_UP       invitation (default) or open
  HOLDPOINT_TERMS_FILE    a Markdown file with your terms of use
  HOLDPOINT_SMTP_URL, HOLDPOINT_MAIL_FROM   a mail server and a sender, for links and notifications
  HOLDPOINT_OIDC_…, HOLDPOINT_GITHUB_…      sign-in through a provider; docs/people.md lists them
  HOLDPOINT_AGENT_…       the limits of agents; docs/agents.md lists them
  HOLDPOINT_METRICS_TOKEN turns on /metrics, for whoever sends it as a bearer token
  HOLDPOINT_DRAIN_SECONDS how long to serve on after SIGTERM, while /readyz says no (default: 0)
  HOLDPOINT_KEEP_…_DAYS   how long BUILDS, POSTS and AUDIT events are kept (default: for good)
  HOLDPOINT_LOG_LEVEL     trace, debug, info (default), warn, error, fatal or silent`;

// Each command is imported when it runs, so none pays for the others' start-up.
export const program = new Command('holdpoint')
  .description('AI agents propose, a person approves one exact thing, and only then does it happen.')
  .version(version);

const agentOption = (fallback: string) =>
  new Option(
    '--agent <name or command>',
    `a coding agent by name, like claude, or an ACP command (default: ${fallback})`,
  );
const noOpenOption = () => new Option('--no-open', 'print the link, and open no browser');

program
  .command('demo')
  .description('try Holdpoint on a sample shop, with no account or key; nothing is kept')
  .option('--auto', 'also play the person, and exit once the change is live', false)
  .addOption(agentOption('a scripted one'))
  .option('--port <number>', 'the port to listen on (default: any free one)')
  .addOption(noOpenOption())
  .action(async (flags) => (await import('../demo/demo.ts')).demo(flags));

program
  .command('up')
  .description('run Holdpoint and a coding agent for the Git repository that you are in')
  .addOption(agentOption('the first one found'))
  .addOption(dataOption())
  .option('--port <number>', 'the port to listen on (default: 4680)')
  .addOption(noOpenOption())
  .addHelpText(
    'after',
    "\nYour checkout is only read. Run it again to resume. It ignores DATABASE_URL, which here may be your own app's.",
  )
  .action(async (flags) => (await import('../up/up.ts')).up(flags));

program
  .command('start')
  .description('serve the web app and the APIs on one port')
  .addOption(dataOption())
  .option('--port <number>', 'the port to listen on (default: 4680)')
  .option('--host <address>', 'the address to listen on (default: 127.0.0.1)')
  .addHelpText('after', VARIABLES)
  .action(async (flags) => (await import('./start.ts')).start(flags));

program
  .command('backup')
  .description('write the whole instance, with its secret, to one file, whether or not the server is running')
  .argument('<file>')
  .addOption(dataOption())
  .action(async (file, flags) => (await import('../backup/backup-command.ts')).backup(file, flags));

program
  .command('restore')
  .description('load a backup into a new data folder or an empty database, with every board paused')
  .argument('<file>')
  .option('--keep-schema', 'do not migrate it: for going back to 0.2.0, which has no restore', false)
  .addOption(dataOption())
  .action(async (file, flags) => (await import('../backup/restore-command.ts')).restore(file, flags));

program
  .command('hold')
  .description('after promoting a standby that lagged: pause every board, and lapse the queued deploys')
  .addOption(dataOption())
  .action(async (flags) => (await import('../backup/hold-command.ts')).hold(flags));

program.addCommand(topicCommand);

program
  .command('doctor')
  .description('check the settings, the database and this machine, and change nothing; exit 1 on a problem')
  .addOption(dataOption())
  .option('--port <number>', "the server's port (default: 4680)")
  .option('--host <address>', "the server's address (default: 127.0.0.1)")
  .option('--json', 'print the findings as JSON', false)
  .action(async (flags) => (await import('../doctor/doctor.ts')).doctor(flags));

program
  .command('secret')
  .description('manage the secret that signs sessions and encrypts saved tokens')
  .command('rotate')
  .description('move all that is encrypted to a new secret; this signs everyone out, and stops running servers')
  .addOption(dataOption())
  .addHelpText(
    'after',
    '\nIf you set HOLDPOINT_SECRET, give the new one in HOLDPOINT_NEW_SECRET. Otherwise one is made.',
  )
  .action(async (flags) => (await import('../secret/rotate-secret.ts')).rotate(flags));

program.addCommand(userCommand);

const audit = program.command('audit').description('check the audit log, whether or not the server is running');

audit
  .command('verify')
  .description('check every event against its seal; exit 2 if the log is broken, 1 if it cannot be checked')
  .option('--head <head...>', 'heads that you kept earlier, which the log must continue from')
  .addOption(dataOption())
  .action(async (flags) => (await import('./audit.ts')).verifyAudit(flags));

audit
  .command('seal')
  .description('seal the newest events, and print the head to keep')
  .addOption(dataOption())
  .action(async (flags) => (await import('./audit.ts')).sealAudit(flags));

program.addCommand(releaseCommand);
program.addCommand(mmlCommand);

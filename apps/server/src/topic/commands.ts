import { Command, InvalidArgumentError } from 'commander';
import { EXIT } from './failure.ts';

const HELP = `
Environment:
  HOLDPOINT_API_KEY, HOLDPOINT_API_KEY_FILE   a key from your account page, or a file that holds it
  HOLDPOINT_URL, HOLDPOINT_BOARD              the same as the flags, which win

Exit codes: 1 refused, 2 wrong usage, 3 no valid key, 4 server not reached`;

function wholeNumber(text: string): number {
  if (!/^\d{1,15}$/.test(text)) throw new InvalidArgumentError('Give a whole number.');
  return Number(text);
}

export const topicCommand = new Command('topic')
  .description('open, read and post to topics from a script, with an API key')
  .addHelpText('afterAll', HELP)
  // A key is never an argument, and one that is given as one all the same is not repeated into a log.
  .configureOutput({ outputError: (text, write) => write(text.replace(/hp_\w+/g, 'hp_…')) })
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : EXIT.usage));

const subcommand = (name: string, description: string) =>
  topicCommand
    .command(name)
    .description(description)
    .option('--url <address>', "the server's address (default: http://127.0.0.1:4680)")
    .option('--key-file <file>', 'a file that holds your API key')
    .option('--json', 'print the result as JSON', false);

const BOARD = ['--board <id or name>', 'the board (default: your only one)'] as const;
const TOPIC = ['<topic>', "the topic's number, or its link"] as const;
const TEXT = ['[text]', 'Markdown (default: --file, or standard input)'] as const;
const FILE = ['--file <file>', 'read the text from a file, or - for standard input'] as const;
const KEY = ['--idempotency-key <name>', 'send it at most once under this name, however often this is run'] as const;

const load = () => import('./actions.ts');

subcommand('new', 'open a topic, and print its link')
  .argument('<title>')
  .argument(...TEXT)
  .option(...FILE)
  .option(...BOARD)
  .option(...KEY)
  .action(async (title, text, flags) => (await load()).newTopic(title, text, flags));

subcommand('list', "list a board's topics, newest first")
  .option(...BOARD)
  .option('--status <statuses>', 'only these, with commas between, as in dev_done,deploy_failed')
  .option('--limit <count>', 'at most this many', wholeNumber, 50)
  .option('--all', 'every one', false)
  .action(async (flags) => (await load()).listTopics(flags));

subcommand('show', 'print a topic and its thread')
  .argument(...TOPIC)
  .option('--after <post>', 'only the posts after this one', wholeNumber, 0)
  .option('--last <count>', 'only the last ones', wholeNumber)
  .action(async (topic, flags) => (await load()).showTopic(topic, flags));

subcommand('post', 'post to a topic')
  .argument(...TOPIC)
  .argument(...TEXT)
  .option(...FILE)
  .option('--quiet', 'a note, which asks for no reply', false)
  .option(...KEY)
  .action(async (topic, text, flags) => (await load()).postToTopic(topic, text, flags));

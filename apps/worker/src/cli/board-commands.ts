import { type Command, InvalidArgumentError } from 'commander';
import { FORWARDED } from '../broker/protocol.ts';
import { call, jsonFrom } from './call.ts';

export function whole(text: string): number {
  if (/^\d{1,15}$/.test(text.trim())) return Number(text);
  throw new InvalidArgumentError('It must be a whole number.');
}

function urlPath(text: string): string {
  if (/^[!-~]+$/.test(text)) return text;
  throw new InvalidArgumentError('It must be a path with no spaces, like /mai/topic?topic_id=42.');
}

const post = (path: string, body: object) => call('POST', path, JSON.stringify(body));

const POST_HELP = `
The JSON holds task_id, topic_id and claim_token from the claim; a client_msg_id of your own; content, in Markdown; and:
  role           planner, developer, tester, deployer, assistant, reviewer or builder
  kind           plan, build_result, test_result, review_result, deploy_result, progress or message
  done           1 ends the task
  result_status  success, failed or blocked, to end a develop or a deploy
  commit_sha     the pushed tip of the default branch, for a successful develop
Sending the same post again is safe.

Example:
  mai_node post '{"task_id":91,"topic_id":42,"claim_token":"…","client_msg_id":"plan",
    "role":"planner","kind":"plan","content":"1. Move the footer.","done":1}'`;

/** The commands that work on the board. */
export function addBoardCommands(program: Command): void {
  const task = program.command('task').description('claim tasks, renew their leases, hand them back');
  task
    .command('claim')
    .description('claim the oldest task: a reply, a develop or a deploy; "tasks" is empty if there is none')
    .option('--wait <seconds>', 'wait up to 50 seconds for one', whole)
    .option('--kinds <list>', 'only these, such as reply,develop', (list) => list.split(/[\s,]+/).filter(Boolean))
    .option('--max <count>', 'up to 32 tasks (default: 1)', whole)
    .option('--lease <seconds>', 'how long the claim lasts, 2 to 3600 (default: 600)', whole)
    .option('--id <text>', 'a name for this claim: repeating it gets the same tasks')
    .action(({ wait, kinds, max, lease, id }) =>
      post('/mai/task/claim', { wait, kinds, max, lease_seconds: lease, client_claim_id: id }),
    );

  const held = (name: string) =>
    task.command(name).argument('<task>', "the task's id", whole).argument('<claim_token>', 'from the claim');
  held('lease')
    .description('renew a lease; on claim_lost, stop working on the task')
    .option('--lease <seconds>', 'from now (default: as claimed)', whole)
    .action((task_id, claim_token, { lease }) =>
      post('/mai/task/lease', { task_id, claim_token, lease_seconds: lease }),
    );
  held('release')
    .description('hand a task back; a deploy then counts as failed')
    .action((task_id, claim_token) => post('/mai/task/release', { task_id, claim_token }));

  program
    .command('topic')
    .description('read threads')
    .command('get')
    .description('print a topic with its board, release and posts')
    .argument('<topic>', "the topic's id", whole)
    .option('--after <post>', 'only the posts after this one', whole)
    .action((id, { after }) => call('GET', `/mai/topic?topic_id=${id}${after ? `&after=${after}` : ''}`));

  program
    .command('post')
    .description('post to the thread of a task that you hold')
    .argument('<json>', 'the JSON itself, @FILE, or - for standard input')
    .addHelpText('after', POST_HELP)
    .action((json) => call('POST', '/mai/post', jsonFrom(json)));

  program
    .command('api')
    .description('send any call that the broker forwards')
    .argument('<method>', 'GET or POST', httpMethod)
    .argument('<path>', "such as '/mai/topic?topic_id=42'", urlPath)
    .argument('[json]', 'the body: JSON itself, @FILE, or - for standard input')
    .addHelpText('after', `\nThe broker forwards only:\n  ${FORWARDED.join('\n  ')}`)
    .action((method, path, json) => call(method, path, json && method !== 'GET' ? jsonFrom(json) : undefined));
}

function httpMethod(text: string): string {
  if (/^(GET|POST|PUT|PATCH|DELETE|OPTIONS)$/i.test(text)) return text.toUpperCase();
  throw new InvalidArgumentError('It must be GET or POST.');
}

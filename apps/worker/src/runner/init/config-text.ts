import { stringify } from 'smol-toml';
import { KNOWN_AGENTS } from '../agent/known-agents.ts';
import type { AgentChoice } from './choose-agent.ts';
import type { Proposal } from './propose.ts';

export interface Choices extends Pick<Proposal, 'setup' | 'verify' | 'caches' | 'visible' | 'env'> {
  repository: string | undefined;
  promoteTo: string | undefined;
  agent: AgentChoice['config'];
}

const line = (key: string, value: unknown) => stringify({ [key]: value }).trim();

/** With nothing to set, the example stands in its place. */
const setting = (key: string, value: string | string[] | undefined, example: string | string[]) =>
  value?.length ? line(key, value) : `# ${line(key, example)}`;

const steps = (table: string, commands: string[]) =>
  commands.map((command) => `[[${table}]]\n${line('run', command)}\n\n`).join('');

/** `runner.toml`, which is also the reference for every key. */
export function configText({ repository, promoteTo, agent, setup, verify, caches, visible, env }: Choices): string {
  const variables = Object.entries(env).map(([name, value]) => `env.${line(name, value)}\n`);
  return `## The runner's config. Every command that it runs comes from this file, never from the server or the repository.
## It is read again for each task. Check it with: mai_node doctor
## A line with one # is an example: remove the # to use it, and that of the [table] above it.
## Commands are run by sh -e, in a checkout. Times are like "90s", "10m" or "2h". Paths start with / or ~/.

format = 1

## Where to clone from and push to, with your own Git credentials. Without it, the runner goes where the board says.
${setting('repository', repository, 'git@git.example.com:team/shop.git')}

## For a branch that is protected or deploys itself. The board's branch is then a staging branch,
## and an approved deploy lands its commit on this one.
${setting('promote_to', promoteTo, 'main')}

## The author of the runner's commits.
# author = "Holdpoint runner <runner@holdpoint.invalid>"

## "auto" is bubblewrap on Linux and Seatbelt on macOS. With "none", the agent and the code that it writes
## can read all that you can, and so can push and deploy with no approval.
# sandbox = "auto"


## The coding agent, for every role.
[agent]
## A known agent, which brings its command and its login: ${KNOWN_AGENTS.map(({ name }) => name).join(', ')}.
${setting('name', agent.name, 'opencode')}
## Or any command that speaks the Agent Client Protocol on standard input and output. It replaces the known one's.
${setting('command', agent.command, 'my-agent --acp')}
## One of the models that the agent offers. Without it, the agent's own choice.
# model = "provider/model"
## Further files and folders that the agent alone sees, and may change.
# login = ["~/.config/my-agent"]
## Variables for the agent alone: set here, or handed on from the runner's environment.
# env.MY_AGENT_REGION = "eu"
# pass_env = ["MY_AGENT_API_KEY"]

## A role's own table replaces [agent] for that role, and takes the same keys.
## The planner answers and plans, the developer makes the change, and the reviewer reads it against the plan.
# [planner]
# name = "gemini"
# [developer]
# name = "claude"
# [reviewer]
# name = "codex"


## What the agent and the setup, verify, teardown and test-machine steps have in the sandbox, beside the network,
## the system's programs and the toolchains on the PATH. Each gets a new, empty home folder, and CI=true.
[checkout]
## Folders of that home which last from task to task. They are the runner's own, not the ones in your home.
${setting('caches', caches, ['~/.npm'])}
## Further files and folders to show, read-only.
${setting('visible', visible, ['/opt/sdk'])}
## Files to copy into each checkout. The agent can read them.
# copy = { ".env.test" = "~/shop/.env.test" }
## Variables for all of them: set here, or handed on from the runner's environment.
${variables.join('')}# env.TZ = "UTC"
# pass_env = ["TEST_DATABASE_URL"]


## Setup makes a new checkout able to run its tests. Steps run in order. What one leaves running, such as a database,
## lives as long as the checkout. What setup makes is not committed; all else that Git does not ignore is.
${steps('setup', setup)}## A step of any kind takes these keys. Its variables are its own, so a registry's token reaches no other step.
## The label is its name in the thread, and the timeout replaces limits.step_time.
## Steps get HOLDPOINT_TOPIC and HOLDPOINT_TASK.
# [[setup]]
# run = "./scripts/fetch-private-packages"
# label = "Private packages"
# timeout = "5m"
# env.REGISTRY_USER = "runner"
# pass_env = ["REGISTRY_TOKEN"]


## The runner itself runs these on a fresh checkout of each change, and pushes nothing that fails them.
## The thread shows each command, its exit code and the end of its output.
${steps('verify', verify)}# [[verify]]
# run = "./scripts/test"


## Runs before a checkout is removed.
# [[teardown]]
# run = "./scripts/drop-test-database"

## Tries the change on a test machine, after verify and review. This runs code that the agent wrote, in the sandbox,
## which also shows it what paths lists. Of this step, deploy and health, the thread shows only the label,
## the exit code and the duration. For their output: mai_node logs
# [[test_machine]]
# run = "./scripts/try-on-staging"
# label = "Staging"
# paths = ["~/.config/shop/staging-key"]

## Runs as you, with no sandbox and no model, in a clean checkout of exactly the approved commit, and once for each
## approval. It gets HOLDPOINT_COMMIT, HOLDPOINT_ROLLBACK and, with promote_to, HOLDPOINT_LANDED_COMMIT.
## With neither this nor promote_to, the runner takes no deploys.
# [[deploy]]
# run = "./scripts/deploy"
# label = "Production"

## Runs after the deploy, in the same way, until it passes or limits.health_time is over.
# [[health]]
# run = "curl -fsS https://shop.example.com/health"
# label = "Health check"


## With this table, promote_to is reached by a GitHub pull request instead of a push.
# [pull_request]
## Without it: GH_TOKEN, GITHUB_TOKEN, or the login of gh.
# token = "your token"
## Both follow from the repository's address, unless that is an alias.
# api_url = "https://api.github.com"
# repository = "team/shop"
## How long to wait for required checks and reviews.
# wait = "2h"


## These are the defaults.
[limits]
## How long one reply, one development and one step may take.
# reply_time = "10m"
# develop_time = "1h"
# step_time = "20m"
## How long an agent may send nothing before it counts as hung.
# silence = "10m"
## How long a failing health check is tried again.
# health_time = "1m"
## What one reply and one development may cost, in US dollars. These hold only for an agent that reports its cost.
# reply_usd = 2
# develop_usd = 15
## How often failed checks and the reviewer's objections go back to the developer.
# repairs = 3
## How many replies, and how many developments, run side by side.
# at_once = 2
## How long to rest after a provider's usage limit.
# pause = "15m"
## How long the task of a runner that has died stays claimed: 2s to 1h.
# lease = "2m"
`;
}

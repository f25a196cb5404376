import { cp, mkdir, mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { devNull } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { TestBoard } from '@holdpoint/test-kit';
import { execa } from 'execa';
import { installMachine, PLAIN_ENV } from './install.ts';
import { printTable, quantile, time } from './measure.ts';
import type { Product } from './product.ts';

const ROUNDS = 5;
const git = (...args: string[]) => execa('git', args, { env: { GIT_CONFIG_GLOBAL: devNull } });
const median = (times: number[]) => quantile(times, 0.5);

/** What the runner itself costs: in the sandbox, with an agent and steps that take no time. */
export async function benchRunner(product: Product): Promise<void> {
  const [small, large] = [await measure(product, 10), await measure(product, 10_000)];
  printTable(
    [`The runner (medians of ${ROUNDS}, but for the first task)`, '10 files', '10,000 files'],
    [...small].map(([label, taken]) => [label, ...[taken, large.get(label)].map((ms) => `${ms?.toFixed(0)} ms`)]),
  );
}

async function measure(product: Product, files: number): Promise<Map<string, number>> {
  const { api } = product.owner;
  const board = await product.addBoard();
  await fill(board, files);
  // Another machine makes these plans, so that the first approval finds the runner without a clone.
  const plans = [];
  for (let round = 0; round <= ROUNDS; round++) plans.push(await board.planned());
  await using machine = await installMachine(product, board.id);
  await using runner = await startRunner(machine);

  async function settled(topicId: number, status: string) {
    while ((await board.topic(topicId)).tasks.length > 0) await sleep(20);
    // Asked again, since the status in that answer may be older than its tasks.
    const topic = await board.topic(topicId);
    if (topic.status !== status) throw new Error(`A topic is ${topic.status}, not ${status}.`);
    return topic;
  }

  const [prompts, clones, worktrees, changes]: [number[], number[], number[], number[]] = [[], [], [], []];
  for (const plan of plans) {
    const folder = await mkdtemp(join(machine.prefix, 'git-'));
    clones.push(await time(() => git('clone', '--no-local', board.repo.path, join(folder, 'clone'))));
    worktrees.push(await time(() => git('-C', join(folder, 'clone'), 'worktree', 'add', '--detach', '../worktree')));
    await rm(folder, { recursive: true });

    const approvedAt = Date.now();
    await api.topic.approvePlan.mutate(plan);
    await settled(plan.topicId, 'dev_done');
    const thread = JSON.stringify(await api.topic.listPosts.query({ topicId: plan.topicId }));
    prompts.push(Number(/developer was prompted at (\d+)/.exec(thread)?.[1]) - approvedAt);
    await runner.idle();
  }

  async function change() {
    const topicId = await board.open();
    const { planPostId } = await settled(topicId, 'discussing');
    await api.topic.approvePlan.mutate({ topicId, planPostId: planPostId ?? 0 });
    await settled(topicId, 'dev_done');
    await board.approveDeploy(topicId);
    await settled(topicId, 'deployed');
  }
  for (let round = 0; round < ROUNDS; round++) {
    changes.push(await time(change));
    await runner.idle();
  }

  return new Map([
    ['Approval to first prompt, with no clone yet', median(prompts.slice(0, 1))],
    ['`git clone`', median(clones.slice(1))],
    ['Approval to first prompt, later tasks', median(prompts.slice(1))],
    ['`git worktree add`', median(worktrees.slice(1))],
    ['Request to deployed, approved at once', median(changes)],
  ]);
}

/** Source files of 2 KB, all different, a hundred to a folder. */
async function fill({ repo }: TestBoard, files: number): Promise<void> {
  for (let index = 1; index < files; index++) {
    const folder = join(repo.path, '../clone/src', `part-${Math.floor(index / 100)}`);
    await mkdir(folder, { recursive: true });
    const lines = Array.from({ length: 64 }, (_, line) => `export const value${line} = ${index * 64 + line};\n`);
    await writeFile(join(folder, `module-${index}.js`), lines.join(''));
  }
  await repo.push();
}

async function startRunner({ prefix, command }: { prefix: string; command: string }) {
  const agent = join(prefix, 'agent/instant-agent.mjs');
  await cp(new URL('instant-agent.mjs', import.meta.url), agent);
  const steps = ['verify', 'deploy', 'health'].map((name) => `[${name}]\nrun = "true"\n`);
  await writeFile(join(prefix, 'etc/runner.toml'), `[agent]\ncommand = "${agent}"\n${steps.join('')}`, { mode: 0o600 });
  const runner = execa(command, ['run'], { ...PLAIN_ENV, all: true, reject: false });
  await new Promise((resolve, reject) => {
    runner.all.on('data', (text) => String(text).includes('is waiting for tasks') && resolve(undefined));
    runner.then(({ all }) => reject(new Error(`The runner did not start:\n${all}`)));
  });

  return {
    /** It removes its checkouts after it has posted, which would slow the next measurement. */
    async idle() {
      while ((await readdir(join(prefix, 'var/runner/work'))).length > 0) await sleep(20);
    },
    async [Symbol.asyncDispose]() {
      runner.kill();
      await runner;
    },
  };
}

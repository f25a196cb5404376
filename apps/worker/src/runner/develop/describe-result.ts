import { itemsOf } from '../git/git.ts';
import type { Repository } from '../git/repository.ts';
import type { AgentJob } from '../job.ts';
import { code, count, list, paragraphs, quote, short } from '../markdown.ts';
import { describeSteps } from '../steps/step-result.ts';
import type { Evidence } from './examine.ts';
import type { Pushed, Work } from './work.ts';

const MOST_COMMITS = 1000;

export interface Result {
  pushed: Pushed;
  evidence: Evidence;
  /** The tip of `promote_to`. */
  main: string | undefined;
}

/** The post on which a deploy is approved. All but the quotation is what the runner saw for itself. */
export async function describeResult(job: AgentJob, { repository, orders }: Work, result: Result): Promise<string> {
  const { pushed, evidence, main } = result;
  const { commit, checks, testMachine } = evidence;
  const branch = code(repository.branch);
  return paragraphs(
    commit === pushed.commit
      ? `${short(commit)} is pushed to ${branch}.`
      : `This change is ${short(pushed.commit)}. ${branch} has moved on to ${short(commit)}, so that is what was checked and is offered.`,
    pushed.summary === undefined && 'An earlier try had already pushed it, so it was not developed again.',
    pushed.summary && paragraphs('The developer says:', quote(pushed.summary)),
    '### Checks',
    checks.length > 0
      ? paragraphs(
          `Run by the runner, on a fresh checkout of ${short(commit)}.`,
          describeSteps([...checks, ...testMachine]),
        )
      : paragraphs("**Nothing was verified**: the runner's config has no verify step.", describeSteps(testMachine)),
    await describeFiles(repository, pushed.commit),
    await describeCommits(repository, commit, orders.thread.board.live_commit_sha, main ?? `${pushed.commit}^`),
    `Cost: ${job.budget.describeCost()}.`,
  );
}

async function describeFiles({ clone }: Repository, commit: string): Promise<string> {
  const counted = itemsOf(await clone.git(['diff', '--numstat', '--no-renames', '-z', `${commit}^`, commit]));
  const files = counted.map((line) => {
    const [added, removed, ...name] = line.split('\t');
    return `${code(name.join('\t'))} ${added === '-' ? 'binary' : `+${added} −${removed}`}`;
  });
  return paragraphs(`### ${count(files.length, 'file')} changed`, list(files));
}

async function describeCommits(repository: Repository, commit: string, live: string, start: string): Promise<string> {
  const isKnown = await repository.has(live);
  const log = await repository.clone.git(['log', '-z', '--format=%H%n%an%n%s', `${isKnown ? live : start}..${commit}`]);
  const commits = itemsOf(log).map((entry) => {
    const [id = '', author = '', subject = ''] = entry.split('\n');
    return `${short(id)} ${code(subject.slice(0, 120))} by ${code(author.slice(0, 60))}`;
  });
  const unknown = live
    ? `The live commit, ${short(live)}, is no longer in this repository's history.`
    : 'Nothing has been deployed from this board yet.';
  return paragraphs(
    `### ${count(commits.length, 'commit')}${isKnown ? ` since the live one, ${short(live)}` : ''}`,
    list(commits, MOST_COMMITS),
    !isKnown && `${unknown} A deploy also carries all that came before.`,
  );
}

import * as z from 'zod';
import { type Api, branchInPath } from './api.ts';

/** The commit `head`, pushed to `branch`, on its way to `base`. A branch serves one approval only. */
export interface Proposal {
  base: string;
  branch: string;
  head: string;
}

const PullRequest = z.object({ number: z.int(), html_url: z.string(), head: z.object({ ref: z.string() }) });
export type PullRequest = z.output<typeof PullRequest>;

/** Also one that was closed or given another base: opening a second would overrule whoever did that. */
export async function findPullRequest(api: Api, owner: string, branch: string): Promise<PullRequest | undefined> {
  const query = new URLSearchParams({ head: `${owner}:${branch}`, state: 'all', sort: 'created', direction: 'desc' });
  const found = await api.rest('GET', `/pulls?${query}`, z.array(PullRequest));
  return found.find(({ head }) => head.ref === branch);
}

export function openPullRequest(api: Api, { base, branch, title, body }: Proposal & { title: string; body: string }) {
  const oneLine = title.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  return api.rest('POST', '/pulls', PullRequest, {
    base,
    head: branch,
    title: cut(oneLine || branch, 256),
    body: cut(body, 65_536),
  });
}

/** Gives the merge commit. GitHub refuses if the branch is no longer at `head`. */
export async function mergePullRequest(api: Api, { number }: PullRequest, head: string): Promise<string> {
  const Merged = z.object({ merged: z.literal(true), sha: z.string() });
  return (await api.rest('PUT', `/pulls/${number}/merge`, Merged, { sha: head, merge_method: 'merge' })).sha;
}

export const closePullRequest = (api: Api, { number }: PullRequest) =>
  api.rest('PATCH', `/pulls/${number}`, z.unknown(), { state: 'closed' });

/** Leaves a branch that somebody else has pushed to, since their commits may be nowhere else. */
export async function deleteBranch(api: Api, { branch, head }: Proposal): Promise<void> {
  const Ref = z.object({ object: z.object({ sha: z.string() }) });
  const { object } = await api.rest('GET', `/git/ref/heads/${branchInPath(branch)}`, Ref);
  if (object.sha === head) await api.rest('DELETE', `/git/refs/heads/${branchInPath(branch)}`, z.unknown());
}

const cut = (text: string, most: number) => (text.length > most ? `${text.slice(0, most - 1)}…` : text).toWellFormed();

import * as z from 'zod';
import { type Api, branchInPath } from './api.ts';
import { Refusal } from './failures.ts';

const Branch = z.object({
  protection: z.object({ required_status_checks: z.object({ contexts: z.array(z.string()) }).optional() }).optional(),
});

const Rule = z.object({
  type: z.string(),
  parameters: z
    .object({
      required_status_checks: z.array(z.object({ context: z.string() })).optional(),
      required_approving_review_count: z.number().optional(),
      allowed_merge_methods: z.array(z.string()).optional(),
    })
    .optional(),
});

/** What a branch asks of everybody. GitHub's own verdict on a pull request can leave out what the token may bypass. */
export interface Rules {
  checks: string[];
  approvals: number;
  /** Why the runner can merge nothing into it. */
  obstacle?: string;
}

export const hasMergeQueue = (base: string) =>
  `\`${base}\` has a merge queue, which would merge at a time that the runner cannot stop. Turn it off for this branch.`;

export async function readRules(api: Api, base: string): Promise<Rules> {
  const { protection } = await api.rest('GET', `/branches/${branchInPath(base)}`, Branch);
  const rules = await api.list(`/rules/branches/${branchInPath(base)}?per_page=100`, Rule).catch((error) => {
    // Rulesets are not part of every plan.
    if (error instanceof Refusal && [403, 404].includes(error.status)) return [];
    throw error;
  });
  const parameters = rules.flatMap((rule) => rule.parameters ?? []);
  return {
    checks: [
      ...(protection?.required_status_checks?.contexts ?? []),
      ...parameters.flatMap((given) => given.required_status_checks ?? []).map((check) => check.context),
    ],
    approvals: Math.max(0, ...parameters.map((given) => given.required_approving_review_count ?? 0)),
    obstacle: rules.map((rule) => obstacleIn(rule, base)).find(Boolean),
  };
}

function obstacleIn({ type, parameters }: z.output<typeof Rule>, base: string): string | undefined {
  if (type === 'merge_queue') return hasMergeQueue(base);
  if (type !== 'required_linear_history' && parameters?.allowed_merge_methods?.includes('merge') !== false) return;
  return `A ruleset forbids merge commits on \`${base}\`, and only those keep the approved commit as it is. Allow them.`;
}

import * as z from 'zod';
import type { Claim } from '../board/claim.ts';
import { code } from '../markdown.ts';

/** The payload of a deploy task. */
const Approval = z.object({
  commit_sha: z.string().regex(/^[0-9a-f]{40}$/),
  approved_by: z.string(),
  approved_ts: z.int(),
  approval_post_id: z.int(),
  rollback: z.literal([0, 1]),
});
export type Approval = z.infer<typeof Approval>;

export const approvalOf = ({ task }: Claim): Approval => Approval.parse(JSON.parse(task.payload));

/** No model reads the thread here, so a later word from an approver, which may be "wait", stops the deploy. */
export async function secondThoughts(claim: Claim, approval: Approval): Promise<string | undefined> {
  const { posts } = await claim.readThread();
  const later = posts.find(({ id, can_approve, quiet }) => id > approval.approval_post_id && can_approve && !quiet);
  return (
    later &&
    `The deploy was not started, since ${code(later.safe_id)} posted after it was approved. Approve it again if it should go ahead.`
  );
}

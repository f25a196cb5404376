import { client } from '../../api/trpc.ts';
import { allows, type Release, type Topic } from '../topic.ts';

/** The one exact thing that the person is asked to approve. */
export type Proposal = { kind: 'plan'; planPostId: number } | { kind: 'deploy'; release: Release };

export function proposalOf(topic: Topic): Proposal | undefined {
  const { planPostId, release } = topic;
  if (allows(topic, 'approvePlan') && planPostId) return { kind: 'plan', planPostId };
  if (allows(topic, 'approveDeploy') && release) return { kind: 'deploy', release };
}

/** Differs whenever approving would have a different effect. */
export function fingerprint(proposal: Proposal): string {
  if (proposal.kind === 'plan') return `plan ${proposal.planPostId}`;
  const { commitSha, affects } = proposal.release;
  return [commitSha, ...affects.map(({ effect, releaseId }) => `${effect} ${releaseId}`)].join();
}

type Approval = { proposal: Proposal; topicId: number; lastPostId: number; note: string };

export async function sendApproval({ proposal, note, ...seen }: Approval): Promise<void> {
  const approval = { ...seen, note: note.trim() || undefined };
  if (proposal.kind === 'plan') {
    await client.topic.approvePlan.mutate({ ...approval, planPostId: proposal.planPostId });
  } else {
    const { commitSha, affects } = proposal.release;
    await client.topic.approveDeploy.mutate({ ...approval, commitSha, affects: affects.map((each) => each.releaseId) });
  }
}

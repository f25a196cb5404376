import { useMutation } from '@tanstack/react-query';
import { useDraft } from '../../drafts/use-draft.ts';
import { t } from '../../i18n/t.ts';
import { Button } from '../../ui/button.tsx';
import { ErrorNotice } from '../../ui/notice.tsx';
import type { Topic } from '../topic.ts';
import { DecisionCard } from './decision-card.tsx';
import { proposalOf, sendApproval } from './proposal.ts';

type Props = {
  topic: Topic;
  /** The newest post that has been on screen. The server refuses an approval if there is a newer one. */
  seenPostId: number;
  onShowPlan: (postId: number) => void;
};

/** Holds the note and the refusal, which must both outlast a proposal that is withdrawn meanwhile. */
export function Decision({ topic, seenPostId, onShowPlan }: Props) {
  const proposal = proposalOf(topic);
  const note = useDraft(`topic:${topic.id}:note`);
  const approve = useMutation({ mutationFn: sendApproval, onSuccess: (_, sent) => note.clear(sent.note) });

  const dismiss = (
    <Button size="sm" variant="ghost" className="-my-1" onClick={approve.reset}>
      {t('Dismiss')}
    </Button>
  );

  return (
    <>
      <ErrorNotice error={approve.error} action={dismiss} />
      {proposal && (
        <DecisionCard
          proposal={proposal}
          isRetry={topic.status === 'deploy_failed'}
          note={note}
          pending={approve.isPending}
          onApprove={() => approve.mutate({ proposal, topicId: topic.id, lastPostId: seenPostId, note: note.text })}
          onShowPlan={onShowPlan}
        />
      )}
    </>
  );
}

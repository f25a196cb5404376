import { useMutation } from '@tanstack/react-query';
import { useDraft } from '../../drafts/use-draft.ts';
import { t } from '../../i18n/t.ts';
import { WithheldNotice } from '../../people/withheld-notice.tsx';
import { Button } from '../../ui/button.tsx';
import { ErrorNotice } from '../../ui/notice.tsx';
import type { Post } from '../posts.ts';
import type { Topic } from '../topic.ts';
import type { Reading } from '../use-reading.ts';
import { proposalOf, sendApproval } from './proposal.ts';
import { ProposalCard } from './proposal-card.tsx';

type Props = {
  topic: Topic;
  reading: Reading;
  hasUnsentReply: boolean;
  onShow: (post: Post | number) => void;
  onReadOn: () => void;
};

/** Holds the note and the refusal, which must both outlast a proposal that is withdrawn meanwhile. */
export function Decision({ topic, reading, hasUnsentReply, onShow, onReadOn }: Props) {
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
      <WithheldNotice withheld={topic.withheld} />
      {proposal && (
        <ProposalCard
          topic={topic}
          proposal={proposal}
          reading={reading}
          note={note}
          pending={approve.isPending}
          hasUnsentReply={hasUnsentReply}
          onApprove={() =>
            approve.mutate({ proposal, topicId: topic.id, lastPostId: reading.seenPostId, note: note.text })
          }
          onShow={onShow}
          onReadOn={onReadOn}
        />
      )}
    </>
  );
}

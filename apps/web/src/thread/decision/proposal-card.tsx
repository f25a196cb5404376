import { skipToken, useQuery } from '@tanstack/react-query';
import clsx from 'clsx';
import { Check, Rocket } from 'lucide-react';
import { useState } from 'react';
import { DecideButton } from '../../decision/decide-button.tsx';
import { DecisionCard } from '../../decision/decision-card.tsx';
import { t } from '../../i18n/t.ts';
import { Button } from '../../ui/button.tsx';
import { shortSha } from '../../ui/commit.tsx';
import { ErrorNotice } from '../../ui/notice.tsx';
import type { Post } from '../posts.ts';
import { evidenceQuery, type Topic } from '../topic.ts';
import type { Reading } from '../use-reading.ts';
import { AffectedReleases } from './affected-releases.tsx';
import { EvidenceFacts } from './evidence-facts.tsx';
import { fingerprint, type Proposal } from './proposal.ts';
import { DeploySummary, headlineOf, PlanSummary } from './summaries.tsx';

type Props = {
  topic: Topic;
  proposal: Proposal;
  reading: Reading;
  note: { text: string; set: (text: string) => void };
  pending: boolean;
  hasUnsentReply: boolean;
  onApprove: () => void;
  onShow: (post: Post | number) => void;
  onReadOn: () => void;
};

export function ProposalCard({
  topic,
  proposal,
  reading,
  note,
  pending,
  hasUnsentReply,
  onApprove,
  onShow,
  onReadOn,
}: Props) {
  const isPlan = proposal.kind === 'plan';
  const evidence = useQuery(evidenceQuery(isPlan ? skipToken : proposal.release.id));
  const [isWritingNote, setWritingNote] = useState(false);
  const hasNote = isWritingNote || note.text !== '';
  // On a phone the whole card would leave no room to read the reports.
  const [isCompact, setCompact] = useState(true);
  const [acknowledged, setAcknowledged] = useState(fingerprint(proposal));
  const hasChanged = acknowledged !== fingerprint(proposal);

  /** The main button approves only once nothing is left that the person has not seen. Until then it leads there. */
  function nextStep() {
    function acknowledge() {
      setAcknowledged(fingerprint(proposal));
      if (isPlan) onShow(proposal.planPostId);
    }
    if (hasChanged) return { label: isPlan ? t('Read the new plan') : t('I have seen the change'), run: acknowledge };
    if (isPlan && !reading.hasSeenPlan) return { label: t('Read the plan'), run: () => onShow(proposal.planPostId) };
    if (reading.seenPostId < topic.lastPostId) return { label: t('Read on'), run: onReadOn };
  }
  const step = nextStep();
  const approval = isPlan ? t('Approve plan') : t('Deploy {commit}', { commit: shortSha(proposal.release.commitSha) });

  const actions = (
    <>
      {!hasNote && (
        <Button variant="ghost" onClick={() => setWritingNote(true)}>
          {t('Add a note')}
        </Button>
      )}
      <DecideButton
        // Whoever has a reply half written may mean Cmd+Enter for that.
        isMain={!hasUnsentReply}
        subject={`${fingerprint(proposal)} ${step?.label ?? topic.lastPostId} ${evidence.status}`}
        variant={step ? 'secondary' : 'approve'}
        icon={step ? undefined : isPlan ? Check : Rocket}
        disabled={evidence.isLoading}
        pending={pending}
        onPress={step?.run ?? onApprove}
      >
        {step?.label ?? approval}
      </DecideButton>
    </>
  );

  return (
    <DecisionCard
      headline={headlineOf(proposal, topic, hasChanged)}
      summary={
        isPlan ? (
          <PlanSummary topicId={topic.id} planPostId={proposal.planPostId} onShow={onShow} />
        ) : (
          <DeploySummary release={proposal.release} isCompact={isCompact} onToggle={() => setCompact(!isCompact)} />
        )
      }
      actions={actions}
    >
      {!isPlan && <AffectedReleases release={proposal.release} />}
      {!isPlan && evidence.data && (
        <div className={clsx(isCompact && 'max-sm:hidden')}>
          <EvidenceFacts release={proposal.release} evidence={evidence.data} onShow={onShow} />
        </div>
      )}
      <ErrorNotice error={evidence.error} />
      {hasNote && (
        <textarea
          data-approves
          aria-label={t('Note')}
          placeholder={t('Goes on record with your approval')}
          rows={1}
          // biome-ignore lint/a11y/noAutofocus: it replaces the button that the person has just pressed
          autoFocus={isWritingNote}
          value={note.text}
          onFocus={() => setWritingNote(true)}
          onChange={(event) => note.set(event.target.value)}
          className="control field-sizing-content max-h-32 resize-none py-1.5"
        />
      )}
    </DecisionCard>
  );
}

import { Check, CirclePause, Rocket } from 'lucide-react';
import { useState } from 'react';
import { t } from '../../i18n/t.ts';
import { Button } from '../../ui/button.tsx';
import { shortSha } from '../../ui/commit.tsx';
import { Form } from '../../ui/form.tsx';
import { fingerprint, type Proposal } from './proposal.ts';
import { AffectedReleases, DeploySummary, PlanSummary } from './summaries.tsx';

type Props = {
  proposal: Proposal;
  isRetry: boolean;
  note: { text: string; set: (text: string) => void };
  pending: boolean;
  onApprove: () => void;
  onShowPlan: (postId: number) => void;
};

export function DecisionCard({ proposal, isRetry, note, pending, onApprove, onShowPlan }: Props) {
  const [isWritingNote, setWritingNote] = useState(false);
  const hasNote = isWritingNote || note.text !== '';

  // A live update can replace the proposal just as the person clicks. That click must not approve the new one.
  const [acknowledged, setAcknowledged] = useState(fingerprint(proposal));
  const hasChanged = acknowledged !== fingerprint(proposal);
  const isPlan = proposal.kind === 'plan';

  function acknowledge() {
    setAcknowledged(fingerprint(proposal));
    if (isPlan) onShowPlan(proposal.planPostId);
  }

  return (
    <Form
      aria-label={t('Decision')}
      pending={pending}
      onSubmit={() => hasChanged || onApprove()}
      className="gap-2.5 rounded-lg border border-warning/35 bg-warning-soft/60 p-3"
    >
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2.5">
        <div className="flex min-w-0 grow basis-64 gap-2">
          <CirclePause className="mt-0.5 text-warning" />
          {isPlan ? (
            <PlanSummary isRevised={hasChanged} onShow={() => onShowPlan(proposal.planPostId)} />
          ) : (
            <DeploySummary release={proposal.release} isRetry={isRetry} hasChanged={hasChanged} />
          )}
        </div>
        <div className="ml-auto flex gap-1.5">
          {!hasNote && (
            <Button variant="ghost" onClick={() => setWritingNote(true)}>
              {t('Add a note')}
            </Button>
          )}
          {hasChanged ? (
            <Button key="acknowledge" onClick={acknowledge}>
              {isPlan ? t('Read the new plan') : t('I have seen the change')}
            </Button>
          ) : (
            <Button
              key="approve"
              type="submit"
              variant="approve"
              icon={isPlan ? Check : Rocket}
              pending={pending}
              // The second half of a double click on the button that stood here is not an approval either.
              onClick={(event) => event.detail > 1 && event.preventDefault()}
            >
              {isPlan ? t('Approve plan') : t('Deploy {commit}', { commit: shortSha(proposal.release.commitSha) })}
            </Button>
          )}
        </div>
      </div>
      {!isPlan && <AffectedReleases release={proposal.release} />}
      {hasNote && (
        <textarea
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
    </Form>
  );
}

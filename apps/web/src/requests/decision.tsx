import { useMutation } from '@tanstack/react-query';
import { Check } from 'lucide-react';
import { client } from '../api/trpc.ts';
import { DecideButton } from '../decision/decide-button.tsx';
import { DecisionCard, DecisionDock } from '../decision/decision-card.tsx';
import { useDraft } from '../drafts/use-draft.ts';
import { t } from '../i18n/t.ts';
import { ErrorNotice } from '../ui/notice.tsx';
import { hasMovedOn, type Request } from './request.ts';

const effects: Record<Request['kind'], (revision: number) => string> = {
  draft: () => t('Create project'),
  update: (revision) => t('Save as revision {revision}', { revision: revision + 1 }),
  validate: (revision) => t('Validate revision {revision}', { revision }),
  build: (revision) => t('Build revision {revision}', { revision }),
};

type Answer = { verb: 'approve' | 'reject'; note: string };

/** Pinned under the payload. Cmd+Enter does nothing in the note, where it could mean either answer. */
export function Decision({ request }: { request: Request }) {
  const note = useDraft(`request:${request.id}:note`);
  const answer = useMutation({
    mutationFn: ({ verb, note }: Answer) => client.request[verb].mutate({ requestId: request.id, note }),
    onSuccess: (_, sent) => note.clear(sent.note),
  });
  const sending = answer.isPending ? answer.variables.verb : undefined;
  const isOpen = request.status === 'pending_user_confirmation';

  // A refusal stays on screen though the request has ended meanwhile, since that is often what it says.
  if (!isOpen && !answer.error) return null;

  const actions = (
    <>
      <DecideButton
        subject={String(request.id)}
        pending={sending === 'reject'}
        disabled={sending === 'approve'}
        onPress={() => answer.mutate({ verb: 'reject', note: note.text })}
      >
        {t('Reject')}
      </DecideButton>
      <DecideButton
        isMain
        subject={`${request.id} ${request.projectRevision}`}
        variant="approve"
        icon={Check}
        pending={sending === 'approve'}
        disabled={sending === 'reject' || (request.kind === 'update' && hasMovedOn(request))}
        onPress={() => answer.mutate({ verb: 'approve', note: note.text })}
      >
        {effects[request.kind](request.revision ?? 0)}
      </DecideButton>
    </>
  );

  return (
    <DecisionDock>
      <ErrorNotice error={answer.error} />
      {isOpen && (
        <DecisionCard headline={t('A request waits for your answer')} actions={actions}>
          <textarea
            aria-label={t('Note')}
            placeholder={t('A note for the agent (optional)')}
            rows={1}
            value={note.text}
            onChange={(event) => note.set(event.target.value)}
            className="control field-sizing-content max-h-32 min-h-8 resize-none py-1.25"
          />
        </DecisionCard>
      )}
    </DecisionDock>
  );
}

import { useMutation } from '@tanstack/react-query';
import { Check } from 'lucide-react';
import { client } from '../api/trpc.ts';
import { useDraft } from '../drafts/use-draft.ts';
import { t } from '../i18n/t.ts';
import { Button } from '../ui/button.tsx';
import { ErrorNotice } from '../ui/notice.tsx';
import { hasMovedOn, type Request } from './request.ts';

const effects: Record<Request['kind'], (revision: number) => string> = {
  draft: () => t('Create project'),
  update: (revision) => t('Save as revision {revision}', { revision: revision + 1 }),
  validate: (revision) => t('Validate revision {revision}', { revision }),
  build: (revision) => t('Build revision {revision}', { revision }),
};

type Answer = { verb: 'approve' | 'reject'; note: string };

/** Pinned under the payload. It is no form, since a key pressed in the note could mean either answer. */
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
  return (
    <div className="mx-auto w-full max-w-2xl shrink-0 space-y-2 px-4 pt-2 pb-4">
      <ErrorNotice error={answer.error} />
      {isOpen && (
        <section
          aria-label={t('Decision')}
          className="flex flex-wrap items-end gap-2.5 rounded-lg border border-warning/35 bg-warning-soft/60 p-3"
        >
          <textarea
            aria-label={t('Note')}
            placeholder={t('A note for the agent (optional)')}
            rows={1}
            value={note.text}
            onChange={(event) => note.set(event.target.value)}
            className="control field-sizing-content max-h-32 min-h-8 min-w-0 grow basis-64 resize-none py-1.25"
          />
          <div className="ml-auto flex gap-1.5">
            <Button
              pending={sending === 'reject'}
              disabled={sending === 'approve'}
              onClick={({ detail }) => detail > 1 || answer.mutate({ verb: 'reject', note: note.text })}
            >
              {t('Reject')}
            </Button>
            <Button
              variant="approve"
              icon={Check}
              pending={sending === 'approve'}
              disabled={sending === 'reject' || (request.kind === 'update' && hasMovedOn(request))}
              // The second half of a double click on whatever led to this page is no decision.
              onClick={({ detail }) => detail > 1 || answer.mutate({ verb: 'approve', note: note.text })}
            >
              {effects[request.kind](request.revision ?? 0)}
            </Button>
          </div>
        </section>
      )}
    </div>
  );
}

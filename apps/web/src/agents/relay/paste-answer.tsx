import { useMutation, useQuery } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import { isRefusal } from '../../api/errors.ts';
import { client, trpc } from '../../api/trpc.ts';
import { useDraft } from '../../drafts/use-draft.ts';
import { t } from '../../i18n/t.ts';
import { Payload } from '../../requests/payload.tsx';
import { VisibleText } from '../../text/visible-text.tsx';
import { Button } from '../../ui/button.tsx';
import { CodeField } from '../../ui/code-field.tsx';
import { CopyField } from '../../ui/copy-field.tsx';
import { Form } from '../../ui/form.tsx';
import { ErrorNotice } from '../../ui/notice.tsx';
import { Section } from '../../ui/section.tsx';
import { useSettled } from '../../ui/use-settled.ts';

export function PasteAnswer() {
  const navigate = useNavigate();
  const answer = useDraft('relay:answer');
  const text = useSettled(answer.text);
  const preview = useQuery({
    queryKey: ['relay', 'preview', text],
    // It only reads, but is a mutation because a paste is too long for an address.
    queryFn: () => client.relay.preview.mutate({ text }),
    enabled: text.trim() !== '',
    gcTime: 0,
  });
  const submit = useMutation(
    trpc.relay.submit.mutationOptions({
      async onSuccess(params, sent) {
        await navigate({ to: '/requests/$requestId', params });
        answer.clear(sent.text);
      },
    }),
  );

  const ask = preview.isError ? undefined : preview.data;
  const isChecking = text !== answer.text || preview.isLoading;
  const canSubmit = ask !== undefined && !isChecking;
  const retry = !isRefusal(preview.error) && (
    <Button size="sm" onClick={() => preview.refetch()}>
      {t('Try again')}
    </Button>
  );

  return (
    <Form className="gap-6" pending={submit.isPending} onSubmit={() => canSubmit && submit.mutate({ text })}>
      <Section
        title={t('2. Paste its answer')}
        description={t('Checking it uses no quota, and submitting it approves nothing.')}
      >
        <CodeField
          label={t("The chat's answer")}
          rows={7}
          placeholder={t('All of it, with the prose round the command')}
          value={answer.text}
          onValueChange={answer.set}
        />
        <ErrorNotice error={preview.error} action={retry} />
      </Section>
      {ask && (
        <>
          <Payload ask={ask} />
          <CopyField label={t('Text for the chat')} rows={4} value={ask.chatText} />
        </>
      )}
      <ErrorNotice error={submit.variables?.text === answer.text && submit.error} />
      <div className="flex items-center justify-end gap-3">
        <p role="status" className="min-w-0 wrap-anywhere text-muted">
          {isChecking
            ? t('Checking…')
            : ask && <VisibleText>{t('Uses one request of {name}.', { name: ask.agentName })}</VisibleText>}
        </p>
        <Button type="submit" variant="primary" disabled={!canSubmit} pending={submit.isPending}>
          {t('Submit for approval')}
        </Button>
      </div>
    </Form>
  );
}

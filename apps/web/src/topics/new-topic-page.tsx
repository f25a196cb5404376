import { useMutation } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import { trpc } from '../api/trpc.ts';
import { useCurrentBoard } from '../boards/board.ts';
import { BoardLink } from '../boards/board-link.tsx';
import { useDraft } from '../drafts/use-draft.ts';
import { useIdempotencyKey } from '../drafts/use-idempotency-key.ts';
import { t } from '../i18n/t.ts';
import { Button, ButtonLink } from '../ui/button.tsx';
import { TextField } from '../ui/field.tsx';
import { Form } from '../ui/form.tsx';
import { ErrorNotice } from '../ui/notice.tsx';
import { Page, PageColumn } from '../ui/page.tsx';

export function NewTopicPage() {
  const navigate = useNavigate();
  const board = useCurrentBoard();
  const title = useDraft(`board:${board.id}:title`);
  const content = useDraft(`board:${board.id}:request`);
  const message = { boardId: board.id, title: title.text, content: content.text };
  const idempotencyKey = useIdempotencyKey(message);

  const create = useMutation(
    trpc.topic.create.mutationOptions({
      async onSuccess({ id }, sent) {
        await navigate({ to: '/topics/$topicId', params: { topicId: id }, replace: true });
        title.clear(sent.title);
        content.clear(sent.content);
      },
    }),
  );

  return (
    <Page title={t('New topic')} parent={<BoardLink board={board} />}>
      <PageColumn>
        <Form pending={create.isPending} onSubmit={() => create.mutate({ ...message, idempotencyKey })}>
          <TextField
            label={t('topic::Title')}
            required
            autoFocus
            autoComplete="off"
            value={title.text}
            onValueChange={title.set}
          />
          <TextField
            label={t('Request')}
            rows={10}
            required
            placeholder={t('What should change, and how will you know that it works?')}
            hint={t(
              'Markdown. A machine answers with questions or a plan; nothing is built until the plan is approved.',
            )}
            value={content.text}
            onValueChange={content.set}
          />
          <ErrorNotice error={create.error} />
          <div className="flex justify-end gap-2">
            <ButtonLink to="/boards/$boardId" params={{ boardId: board.id }}>
              {t('Cancel')}
            </ButtonLink>
            <Button type="submit" variant="primary" pending={create.isPending}>
              {t('Open topic')}
            </Button>
          </div>
        </Form>
      </PageColumn>
    </Page>
  );
}

import { useMutation } from '@tanstack/react-query';
import { Archive, Eye } from 'lucide-react';
import { type Ref, useEffect, useImperativeHandle, useRef } from 'react';
import { flushSync } from 'react-dom';
import { trpc } from '../api/trpc.ts';
import { useDraft } from '../drafts/use-draft.ts';
import { useIdempotencyKey } from '../drafts/use-idempotency-key.ts';
import { t } from '../i18n/t.ts';
import { useShortcut } from '../keyboard/use-shortcut.ts';
import { Button } from '../ui/button.tsx';
import { Checkbox } from '../ui/checkbox.tsx';
import { Form, submitShortcut } from '../ui/form.tsx';
import { ErrorNotice, Notice } from '../ui/notice.tsx';
import { allows, type Topic } from './topic.ts';

export type ComposerHandle = { quote: (lines: string[]) => void };

type Props = {
  ref: Ref<ComposerHandle>;
  topic: Topic;
  onDrafting: (hasText: boolean) => void;
  onSent: (postId: number) => void;
};

export function Composer({ ref, topic, onDrafting, onSent }: Props) {
  const draft = useDraft(`topic:${topic.id}:post`);
  // Kept with the text, or a quiet note would come back as a post that wakes a machine.
  const quietDraft = useDraft(`topic:${topic.id}:quiet`);
  const [quiet, setQuiet] = [quietDraft.text !== '', (isQuiet: boolean) => quietDraft.set(isQuiet ? 'quiet' : '')];
  const field = useRef<HTMLTextAreaElement>(null);
  const message = { topicId: topic.id, content: draft.text, quiet };
  const idempotencyKey = useIdempotencyKey(message);
  const post = useMutation(
    trpc.topic.post.mutationOptions({
      onSuccess({ postId }, sent) {
        draft.clear(sent.content);
        setQuiet(false);
        onSent(postId);
      },
    }),
  );

  const isBlank = draft.text.trim() === '';
  useEffect(() => onDrafting(!isBlank), [isBlank, onDrafting]);

  useImperativeHandle(ref, () => ({
    quote(lines) {
      const quotation = lines.map((line) => `> ${line}`).join('\n');
      const text = `${[draft.text.trimEnd(), quotation].filter(Boolean).join('\n\n')}\n\n`;
      flushSync(() => draft.set(text));
      field.current?.setSelectionRange(text.length, text.length);
      field.current?.focus();
    },
  }));
  useShortcut('r', (event) => {
    event.preventDefault();
    field.current?.focus();
  });

  if (topic.status === 'closed') return <Closed topic={topic} />;
  if (!allows(topic, 'post'))
    return <Notice icon={Eye}>{t('As a viewer of this board, you can read but not post.')}</Notice>;

  const send = () => isBlank || post.mutate({ ...message, idempotencyKey });

  return (
    <Form pending={post.isPending} onSubmit={send} className="gap-2">
      <ErrorNotice error={post.error} />
      <div className="rounded-lg border border-line-strong bg-raised shadow-control has-[textarea:focus]:border-accent">
        <textarea
          ref={field}
          aria-label={t('Reply')}
          placeholder={allows(topic, 'approvePlan') ? t('Ask for a change to the plan…') : t('Write a reply…')}
          rows={1}
          value={draft.text}
          onChange={(event) => draft.set(event.target.value)}
          onKeyDown={(event) => event.key === 'Escape' && event.currentTarget.blur()}
          className="block field-sizing-content max-h-48 w-full resize-none px-3 pt-2.5 pb-1 text-base outline-none placeholder:text-muted pointer-coarse:text-[1rem]"
        />
        <div className="flex items-center gap-3 py-1.5 pr-1.5 pl-3 text-muted">
          <Checkbox checked={quiet} onCheckedChange={setQuiet}>
            {quiet ? t('Quiet note: no machine replies') : t('Quiet note')}
          </Checkbox>
          <span className="grow" />
          <kbd className="font-sans text-xs max-sm:hidden">{submitShortcut}</kbd>
          <Button
            type="submit"
            size="sm"
            variant={isBlank ? 'secondary' : 'primary'}
            disabled={isBlank}
            pending={post.isPending}
          >
            {t('Send')}
          </Button>
        </div>
      </div>
    </Form>
  );
}

function Closed({ topic }: { topic: Topic }) {
  const reopen = useMutation(trpc.topic.reopen.mutationOptions());
  const action = allows(topic, 'reopen') && (
    <Button size="sm" pending={reopen.isPending} onClick={() => reopen.mutate({ topicId: topic.id })}>
      {t('Reopen')}
    </Button>
  );

  return (
    <>
      <ErrorNotice error={reopen.error} />
      <Notice icon={Archive} action={action}>
        {t('This topic is closed.')}
      </Notice>
    </>
  );
}

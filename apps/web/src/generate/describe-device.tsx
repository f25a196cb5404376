import { useQuery } from '@tanstack/react-query';
import { useLocation } from '@tanstack/react-router';
import { Sparkles } from 'lucide-react';
import { useState } from 'react';
import { trpc } from '../api/trpc.ts';
import { useDraft } from '../drafts/use-draft.ts';
import { t } from '../i18n/t.ts';
import { Button, ButtonLink } from '../ui/button.tsx';
import { Checkbox } from '../ui/checkbox.tsx';
import { TextField } from '../ui/field.tsx';
import { Form } from '../ui/form.tsx';
import { ErrorNotice, Notice } from '../ui/notice.tsx';
import { FailureNotice } from './failure-notice.tsx';
import { Outcome } from './outcome.tsx';
import { Payer } from './payer.tsx';
import { type Progress, useGeneration } from './use-generation.ts';

type Props = {
  /** The text in the editor, if the description may be a change to it. */
  current?: string;
  onResult: (result: { title: string; rawMml: string }) => void;
};

export function DescribeDevice({ current, onResult }: Props) {
  const { data: settings, error } = useQuery(trpc.ai.getSettings.queryOptions());
  const description = useDraft(`describe:${useLocation().pathname}`);
  const [wantsChange, setWantsChange] = useState(true);
  const [textAtStart, setTextAtStart] = useState(current);
  const [hasReplacedEdits, setReplacedEdits] = useState(false);
  const { generation, progress, cancel } = useGeneration(({ title, rawMml }) => {
    setReplacedEdits(current !== textAtStart);
    onResult({ title, rawMml });
  });
  const hasText = Boolean(current?.trim());
  const isChange = hasText && wantsChange;
  const toSettings = <ButtonLink to="/settings/ai">{t('Open AI Settings')}</ButtonLink>;

  function start() {
    setTextAtStart(current);
    generation.mutate({ description: description.text, current: isChange ? current : undefined });
  }

  return (
    <Form className="gap-3" pending={generation.isPending} onSubmit={start}>
      <TextField
        label={isChange ? t('Describe a change') : t('Describe a device')}
        placeholder={
          isChange
            ? t('Add a button on pin 2 that switches the LED')
            : t('An Uno that switches a fan on when the greenhouse is warmer than 28 °C')
        }
        rows={3}
        required
        value={description.text}
        onValueChange={description.set}
      />
      {hasText && (
        <Checkbox checked={wantsChange} onCheckedChange={setWantsChange}>
          {t('Start from the current text')}
        </Checkbox>
      )}
      <ErrorNotice error={error} />
      <FailureNotice error={generation.error} action={toSettings} />
      {generation.isSuccess && <Outcome result={generation.data} />}
      {generation.data && hasReplacedEdits && (
        <Notice tone="warning">
          {t(
            'The text changed while the model was writing, and those changes are not in its answer. Undo brings them back.',
          )}
        </Notice>
      )}
      {settings?.isReady === false ? (
        <Notice action={toSettings}>{t('Choose an AI provider first. What you typed here is kept.')}</Notice>
      ) : (
        <div className="flex flex-wrap items-center justify-end gap-2">
          <p aria-live="polite" className="min-w-0 grow basis-40 text-xs text-muted wrap-anywhere">
            {generation.isPending ? describe(progress) : settings && <Payer settings={settings} />}
          </p>
          {generation.isPending && <Button onClick={cancel}>{t('Cancel')}</Button>}
          <Button type="submit" icon={Sparkles} pending={generation.isPending}>
            {t('Generate')}
          </Button>
        </div>
      )}
    </Form>
  );
}

function describe(progress: Progress | null): string {
  const { repair = 0, lines = 0 } = progress ?? {};
  if (repair > 0) return t('Repairing errors, attempt {repair}…', { repair });
  if (lines > 0) return t('Writing: {lines, plural, one {# line} other {# lines}} so far…', { lines });
  return t('Waiting for the model…');
}

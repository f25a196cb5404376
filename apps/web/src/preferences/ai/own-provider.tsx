import { useMutation } from '@tanstack/react-query';
import { useId, useState } from 'react';
import { trpc } from '../../api/trpc.ts';
import { FailureNotice } from '../../generate/failure-notice.tsx';
import { t } from '../../i18n/t.ts';
import { Button } from '../../ui/button.tsx';
import { TextField } from '../../ui/field.tsx';
import { Form } from '../../ui/form.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Card, Section } from '../../ui/section.tsx';
import { Select } from '../../ui/select.tsx';
import { SavedToken } from './saved-token.tsx';
import { type AiSettings, type Provider, providers } from './settings.ts';
import { TokenField } from './token-field.tsx';

type Values = { provider: Provider; model: string; baseUrl: string; token: string };

const BLANK: Values = { provider: 'openai-compatible', model: '', baseUrl: '', token: '' };
const verbatim = { autoComplete: 'off', autoCapitalize: 'off', spellCheck: false };

export function OwnProvider({ settings: { own, providers: usual } }: { settings: AiSettings }) {
  const providerId = useId();
  const [edits, setEdits] = useState<Partial<Values>>({});
  const saved = own ? { provider: own.provider, model: own.model, baseUrl: own.baseUrl, token: '' } : BLANK;
  const values = { ...saved, ...edits };
  const save = useMutation(trpc.ai.saveProvider.mutationOptions({ onSuccess: () => setEdits({}) }));
  const test = useMutation(trpc.ai.testConnection.mutationOptions({ meta: { changesData: false } }));
  const dropsToken =
    own?.hasToken && !values.token && (values.provider !== own.provider || values.baseUrl !== own.baseUrl);

  /** What was said of the form before is not true of it any more. */
  function edit(change: Partial<Values>) {
    setEdits({ ...edits, ...change });
    for (const action of [save, test]) action.reset();
  }

  function run(action: typeof save) {
    edit({});
    action.mutate(values);
  }

  return (
    <>
      <Section title={t('Your provider')} description={t('Your descriptions and MML are sent to it.')}>
        <Card>
          <Form pending={save.isPending} onSubmit={() => run(save)}>
            <div className="flex flex-col gap-1.5">
              <label htmlFor={providerId} className="font-medium">
                {t('Provider')}
              </label>
              <Select
                id={providerId}
                options={providers}
                value={values.provider}
                onValueChange={(provider) => edit(provider === saved.provider ? saved : { ...BLANK, provider })}
              />
            </div>
            <TextField
              label={t('Model')}
              placeholder={providers[values.provider].exampleModel}
              required
              {...verbatim}
              value={values.model}
              onValueChange={(model) => edit({ model })}
            />
            <TextField
              label={t('Base URL')}
              hint={t("Leave it empty for the provider's own.")}
              placeholder={usual[values.provider].baseUrl}
              inputMode="url"
              {...verbatim}
              value={values.baseUrl}
              onValueChange={(baseUrl) => edit({ baseUrl })}
            />
            <TokenField
              hasSaved={Boolean(own?.hasToken) && !dropsToken}
              value={values.token}
              onValueChange={(token) => edit({ token })}
            />
            {dropsToken && (
              <Notice tone="warning">
                {t('Saving another provider or base URL drops the saved token. Enter the token for the new one.')}
              </Notice>
            )}
            <FailureNotice error={save.error ?? test.error} />
            {test.isSuccess && <Notice tone="success">{t('The connection works: the model answered.')}</Notice>}
            {save.isSuccess && <Notice tone="success">{t('Your provider is saved.')}</Notice>}
            <div className="flex flex-wrap justify-end gap-2">
              <Button
                pending={test.isPending}
                onClick={(event) => event.currentTarget.form?.reportValidity() && run(test)}
              >
                {t('Test connection')}
              </Button>
              <Button type="submit" variant="primary" pending={save.isPending}>
                {t('Save')}
              </Button>
            </div>
          </Form>
        </Card>
      </Section>
      {own?.hasToken && <SavedToken key={save.submittedAt} baseUrl={own.baseUrl} />}
    </>
  );
}

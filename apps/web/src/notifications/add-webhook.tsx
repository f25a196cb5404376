import { useMutation } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import { useId, useState } from 'react';
import { trpc } from '../api/trpc.ts';
import { t } from '../i18n/t.ts';
import { Button } from '../ui/button.tsx';
import { ActionDialog } from '../ui/dialog.tsx';
import { TextField } from '../ui/field.tsx';
import { Select } from '../ui/select.tsx';
import { useFields } from '../ui/use-fields.ts';
import { KindsField } from './kinds-field.tsx';
import { FORMATS, type Webhook } from './webhook.ts';

const OPTIONS: Webhook['kinds'] = ['plan', 'deploy', 'failure', 'machine', 'deployed'];

type Props = { boardId: number; onAdded: (added: { id: number; secret: string }) => void };

export function AddWebhook({ boardId, onAdded }: Props) {
  const formatId = useId();
  const { values, field, reset } = useFields({ name: '', url: '' });
  const [format, setFormat] = useState<Webhook['format']>('slack');
  const [kinds, setKinds] = useState(OPTIONS);
  const add = useMutation(
    trpc.webhook.add.mutationOptions({
      onSuccess(added) {
        reset();
        onAdded(added);
      },
    }),
  );

  return (
    <ActionDialog
      trigger={<Button icon={Plus}>{t('Add webhook')}</Button>}
      title={t('Add webhook')}
      description={t(
        'Whoever reads there sees topics’ titles and the start of plans and results. They cannot approve.',
      )}
      confirm={t('Add webhook')}
      action={add}
      onConfirm={(then) => add.mutate({ ...values, boardId, format, kinds }, then)}
    >
      <TextField label={t('Name')} required autoComplete="off" {...field('name')} />
      <div className="flex flex-col items-start gap-1.5">
        <label htmlFor={formatId} className="font-medium">
          {t('Format')}
        </label>
        <Select id={formatId} options={FORMATS} value={format} onValueChange={setFormat} />
      </div>
      <TextField
        label={t('URL')}
        required
        inputMode="url"
        autoComplete="off"
        spellCheck={false}
        placeholder={FORMATS[format].example}
        hint={FORMATS[format].hint}
        {...field('url')}
      />
      <KindsField legend={t('Send when')} options={OPTIONS} value={kinds} onChange={setKinds} />
    </ActionDialog>
  );
}

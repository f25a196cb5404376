import { useMutation } from '@tanstack/react-query';
import { Webhook as WebhookIcon } from 'lucide-react';
import { trpc } from '../api/trpc.ts';
import { rich, t } from '../i18n/t.ts';
import { VisibleText } from '../text/visible-text.tsx';
import { Tile } from '../ui/avatar.tsx';
import { Badge } from '../ui/badge.tsx';
import { Button } from '../ui/button.tsx';
import { ActionDialog } from '../ui/dialog.tsx';
import { CardRow } from '../ui/section.tsx';
import { Deliveries } from './deliveries.tsx';
import { FORMATS, type Webhook } from './webhook.ts';

const SHORT_KINDS: Record<Webhook['kinds'][number], string> = {
  plan: t('plans'),
  deploy: t('deploys to approve'),
  failure: t('failures'),
  machine: t('machines'),
  deployed: t('finished deploys'),
};

export function WebhookRow({ boardId, webhook }: { boardId: number; webhook: Webhook }) {
  const { id: webhookId, format, host, addedBy, kinds, isOff, deliveries } = webhook;
  const test = useMutation(trpc.webhook.test.mutationOptions());
  const remove = useMutation(trpc.webhook.remove.mutationOptions());
  const name = <VisibleText>{webhook.name}</VisibleText>;

  return (
    <CardRow
      lead={<Tile icon={WebhookIcon} />}
      title={
        <>
          <span>{name}</span>
          {isOff && <Badge tone="danger">{t('Off until a test arrives')}</Badge>}
        </>
      }
      detail={t('{format} at {host}, added by {addedBy}: {kinds}', {
        format: FORMATS[format].label,
        host,
        addedBy,
        kinds: kinds.map((kind) => SHORT_KINDS[kind]).join(', '),
      })}
      error={test.error}
      footer={<Deliveries deliveries={deliveries} />}
    >
      <Button pending={test.isPending} onClick={() => test.mutate({ boardId, webhookId })}>
        {t('Send a test')}
      </Button>
      <ActionDialog
        trigger={<Button variant="ghost">{t('Remove')}</Button>}
        title={rich('Remove the webhook {name}?', { name })}
        description={t('It is sent nothing more, not even what is still on its way.')}
        confirm={t('Remove webhook')}
        variant="danger"
        action={remove}
        onConfirm={(then) => remove.mutate({ boardId, webhookId }, then)}
      />
    </CardRow>
  );
}

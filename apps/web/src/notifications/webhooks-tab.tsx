import { useSuspenseQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { trpc } from '../api/trpc.ts';
import { may, useCurrentBoard } from '../boards/board.ts';
import { t } from '../i18n/t.ts';
import { CardList, Section } from '../ui/section.tsx';
import { ShownOnce } from '../ui/shown-once.tsx';
import { AddWebhook } from './add-webhook.tsx';
import type { Webhook } from './webhook.ts';
import { WebhookRow } from './webhook-row.tsx';

/** A delivery changes nothing on its board, so no live update would tell of it. */
const recheckMs = (webhooks: readonly Webhook[] = []) =>
  webhooks.some(({ deliveries }) => deliveries.some(({ status, problem }) => status === 'pending' && !problem))
    ? 500
    : 5000;

export function WebhooksTab() {
  const board = useCurrentBoard();
  return may(board, 'manage') ? <Webhooks boardId={board.id} /> : null;
}

function Webhooks({ boardId }: { boardId: number }) {
  const { items } = useSuspenseQuery(
    trpc.webhook.list.queryOptions({ boardId }, { refetchInterval: ({ state }) => recheckMs(state.data?.items) }),
  ).data;
  const [added, setAdded] = useState<{ id: number; secret: string }>();

  return (
    <Section
      title={t('Webhooks')}
      description={t('Tell a chat, a phone or your own service when something waits for a decision.')}
      action={<AddWebhook boardId={boardId} onAdded={setAdded} />}
    >
      {added && items.some(({ id, format }) => id === added.id && format === 'json') && (
        <ShownOnce label={t('Signing secret')} value={added.secret}>
          {t('Your receiver checks each request with it.')}
        </ShownOnce>
      )}
      <CardList empty={t('No webhooks yet. Add one for Slack, Discord, ntfy or a receiver of your own.')}>
        {items.map((webhook) => (
          <WebhookRow key={webhook.id} boardId={boardId} webhook={webhook} />
        ))}
      </CardList>
    </Section>
  );
}

import { type Attempt, DELIVERY_LIMITS, settle } from '@holdpoint/domain';
import { describe, mailNotification, sendWebhook } from '@holdpoint/notify';
import type { Delivery, DeliveryLease } from '@holdpoint/store';
import type { Services } from '../context.ts';
import { unsubscribeToken } from './unsubscribe-token.ts';

/** Makes one attempt, and records how it went. */
export async function deliver(services: Services, lease: DeliveryLease, stop: AbortSignal): Promise<void> {
  const { store, log } = services;
  const delivery = await store.deliveries.read(lease.id);
  if (!delivery) return;
  const attempt: Attempt =
    lease.attempts > DELIVERY_LIMITS.attempts
      ? { outcome: 'refused', problem: 'Its last attempt broke off.' }
      : await send(services, delivery, stop);
  await store.deliveries.settle(lease, settle(lease, attempt, Math.random()));
  // A webhook's failures are on its board's page. Those of mail are the operator's to see.
  if (!delivery.webhook && (attempt.outcome === 'failed' || attempt.outcome === 'refused'))
    log.warn({ deliveryId: lease.id, attempts: lease.attempts }, `Could not mail a notification. ${attempt.problem}`);
}

async function send({ vault, mailer, publicUrl }: Services, delivery: Delivery, stop: AbortSignal): Promise<Attempt> {
  const { webhook, person } = delivery;
  if (!delivery.isCurrent) return { outcome: 'skipped', problem: 'It no longer waited for a decision.' };

  if (webhook) {
    if (webhook.isOff && delivery.type !== 'webhook.test')
      return { outcome: 'skipped', problem: 'The webhook was off.' };
    const [url, secret] = await Promise.all([vault.open(webhook.sealedUrl), vault.open(webhook.sealedSecret)]);
    return sendWebhook({ ...webhook, url, secret }, describe(delivery, publicUrl ?? webhook.origin), stop);
  }

  if (!person || !mailer || !publicUrl) return { outcome: 'skipped', problem: 'It was no longer for this person.' };
  const unsubscribeUrl = `${publicUrl}/unsubscribe?token=${unsubscribeToken(vault, person.id)}`;
  return mailNotification(mailer, { email: person.email, unsubscribeUrl }, describe(delivery, publicUrl));
}

import { serverText } from '../i18n/server-text.ts';
import { rich, t } from '../i18n/t.ts';
import { VisibleText } from '../text/visible-text.tsx';
import { Badge } from '../ui/badge.tsx';
import { Time } from '../ui/time.tsx';
import type { Tone } from '../ui/tone.ts';
import { KINDS } from './kinds-field.tsx';
import type { Webhook } from './webhook.ts';

type Delivery = Webhook['deliveries'][number];

const TYPES: Record<Delivery['type'], string> = {
  'plan.waiting': KINDS.plan,
  'deploy.waiting': KINDS.deploy,
  'development.failed': t('Development failed'),
  'deploy.failed': t('Deploy failed'),
  'deploy.outcome_unknown': t('A deploy has no result'),
  'deploy.succeeded': KINDS.deployed,
  'machine.waiting': KINDS.machine,
  'request.waiting': KINDS.request,
  'webhook.test': t('Test message'),
};

const STATUSES: Record<Delivery['status'], { label: string; tone: Tone }> = {
  pending: { label: t('On its way'), tone: 'accent' },
  delivered: { label: t('Delivered'), tone: 'success' },
  failed: { label: t('Not delivered'), tone: 'danger' },
  skipped: { label: t('Not needed'), tone: 'neutral' },
};

/** The latest is always in view, since it tells whether the webhook works. */
export function Deliveries({ deliveries: [latest, ...earlier] }: Pick<Webhook, 'deliveries'>) {
  return (
    <div className="space-y-2 border-t pt-2 text-xs">
      <div role="status">
        {latest ? <DeliveryLine delivery={latest} /> : <p className="text-muted">{t('Nothing has been sent yet.')}</p>}
      </div>
      {earlier.length > 0 && (
        <details>
          <summary className="w-fit cursor-pointer text-muted">{t('Earlier deliveries')}</summary>
          <div className="mt-2 space-y-2">
            {earlier.map((delivery) => (
              <DeliveryLine key={delivery.id} delivery={delivery} />
            ))}
          </div>
        </details>
      )}
    </div>
  );
}

function DeliveryLine({ delivery: { type, title, status, at, problem, attempts, dueAt } }: { delivery: Delivery }) {
  const isRetrying = status === 'pending' && problem !== null;
  const { label, tone } = isRetrying ? ({ label: t('Retrying'), tone: 'warning' } as const) : STATUSES[status];

  return (
    <div className="flex items-start gap-2">
      <div className="min-w-0 grow leading-5 wrap-anywhere">
        {TYPES[type]}
        {title && (
          <span className="text-muted">
            {' · '}
            <VisibleText>{title}</VisibleText>
          </span>
        )}
        {problem && (
          <p className="text-muted">
            {serverText(problem)}{' '}
            {isRetrying &&
              rich('Attempts so far: {attempts}. Next: {when}', { attempts, when: <Time value={dueAt} /> })}
          </p>
        )}
      </div>
      <Time value={at} className="shrink-0 leading-5 text-muted" />
      <Badge tone={tone}>{label}</Badge>
    </div>
  );
}

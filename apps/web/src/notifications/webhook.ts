import type { Outputs } from '@holdpoint/client';
import { t } from '../i18n/t.ts';

export type Webhook = Outputs['webhook']['list']['items'][number];

export const FORMATS: Record<Webhook['format'], { label: string; example: string; hint: string }> = {
  slack: {
    label: t('Slack'),
    example: 'https://hooks.slack.com/services/…',
    hint: t('The URL of an incoming webhook, from your Slack app.'),
  },
  discord: {
    label: t('Discord'),
    example: 'https://discord.com/api/webhooks/…',
    hint: t('In the channel’s settings: Integrations, then Webhooks.'),
  },
  ntfy: {
    label: t('ntfy'),
    example: 'https://ntfy.sh/…',
    hint: t('The topic’s URL, with a user and password in it if it needs them.'),
  },
  json: {
    label: t('JSON'),
    example: 'https://example.com/hooks/holdpoint',
    hint: t('Your own receiver. Each request is signed as Standard Webhooks specifies.'),
  },
};

import { t } from '../i18n/t.ts';
import { Badge } from '../ui/badge.tsx';
import type { Tone } from '../ui/tone.ts';
import type { Request } from './request.ts';

const looks: Record<Request['status'], { label: string; tone: Tone }> = {
  pending_user_confirmation: { label: t('Waits for you'), tone: 'warning' },
  approved: { label: t('Approved'), tone: 'accent' },
  executed: { label: t('Done'), tone: 'success' },
  failed: { label: t('request::Failed'), tone: 'danger' },
  rejected: { label: t('Rejected'), tone: 'neutral' },
  cancelled: { label: t('Cancelled'), tone: 'neutral' },
  expired: { label: t('Expired'), tone: 'neutral' },
};

export function RequestBadge({ status }: { status: Request['status'] }) {
  const { label, tone } = looks[status];
  return <Badge tone={tone}>{label}</Badge>;
}

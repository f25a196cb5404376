import { Badge } from '../ui/badge.tsx';
import type { Tone } from '../ui/tone.ts';
import type { Request } from './request.ts';

const looks: Record<Request['status'], { label: string; tone: Tone }> = {
  pending_user_confirmation: { label: 'Waits for you', tone: 'warning' },
  approved: { label: 'Approved', tone: 'accent' },
  executed: { label: 'Done', tone: 'success' },
  failed: { label: 'Failed', tone: 'danger' },
  rejected: { label: 'Rejected', tone: 'neutral' },
  cancelled: { label: 'Cancelled', tone: 'neutral' },
  expired: { label: 'Expired', tone: 'neutral' },
};

export function RequestBadge({ status }: { status: Request['status'] }) {
  const { label, tone } = looks[status];
  return <Badge tone={tone}>{label}</Badge>;
}

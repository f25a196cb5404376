import { Badge } from '../ui/badge.tsx';
import type { Tone } from '../ui/tone.ts';
import type { Build } from './build.ts';

const looks: Record<Build['status'], { label: string; tone: Tone }> = {
  queued: { label: 'Queued', tone: 'neutral' },
  running: { label: 'Building', tone: 'accent' },
  succeeded: { label: 'Succeeded', tone: 'success' },
  failed: { label: 'Failed', tone: 'danger' },
};

export function BuildBadge({ status }: { status: Build['status'] }) {
  const { label, tone } = looks[status];
  return <Badge tone={tone}>{label}</Badge>;
}

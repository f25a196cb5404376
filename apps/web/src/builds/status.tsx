import { t } from '../i18n/t.ts';
import { Badge } from '../ui/badge.tsx';
import type { Tone } from '../ui/tone.ts';
import type { Build } from './build.ts';

const looks: Record<Build['status'], { label: string; tone: Tone }> = {
  queued: { label: t('build::Queued'), tone: 'neutral' },
  running: { label: t('build::Building'), tone: 'accent' },
  succeeded: { label: t('build::Succeeded'), tone: 'success' },
  failed: { label: t('build::Failed'), tone: 'danger' },
};

export function BuildBadge({ status }: { status: Build['status'] }) {
  const { label, tone } = looks[status];
  return <Badge tone={tone}>{label}</Badge>;
}

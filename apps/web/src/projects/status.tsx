import { t } from '../i18n/t.ts';
import { Badge } from '../ui/badge.tsx';
import type { Tone } from '../ui/tone.ts';
import type { Project } from './project.ts';

const looks: Record<Project['status'], { label: string; tone: Tone }> = {
  draft: { label: t('project::Draft'), tone: 'neutral' },
  valid: { label: t('project::Valid'), tone: 'accent' },
  invalid: { label: t('project::Has errors'), tone: 'danger' },
  built: { label: t('project::Built'), tone: 'success' },
};

export function ProjectBadge({ status }: { status: Project['status'] }) {
  const { label, tone } = looks[status];
  return <Badge tone={tone}>{label}</Badge>;
}

import { Badge } from '../ui/badge.tsx';
import type { Tone } from '../ui/tone.ts';
import type { Project } from './project.ts';

const looks: Record<Project['status'], { label: string; tone: Tone }> = {
  draft: { label: 'Draft', tone: 'neutral' },
  valid: { label: 'Valid', tone: 'accent' },
  invalid: { label: 'Has errors', tone: 'danger' },
  built: { label: 'Built', tone: 'success' },
};

export function ProjectBadge({ status }: { status: Project['status'] }) {
  const { label, tone } = looks[status];
  return <Badge tone={tone}>{label}</Badge>;
}

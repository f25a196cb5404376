import type { Diagnostic } from '@holdpoint/mml';
import { CircleAlert, CircleCheck, Info, type LucideIcon, TriangleAlert } from 'lucide-react';
import { count } from '../text/count.ts';
import { Badge } from '../ui/badge.tsx';
import type { Tone } from '../ui/tone.ts';

export const severities: Record<Diagnostic['severity'], { label: string; icon: LucideIcon; tone: Tone }> = {
  error: { label: 'Error', icon: CircleAlert, tone: 'danger' },
  warning: { label: 'Warning', icon: TriangleAlert, tone: 'warning' },
  note: { label: 'Note', icon: Info, tone: 'neutral' },
};

export function VerdictBadge({ diagnostics }: { diagnostics: Diagnostic[] }) {
  const tally = (wanted: Diagnostic['severity']) => diagnostics.filter(({ severity }) => severity === wanted).length;
  const [errors, warnings] = [tally('error'), tally('warning')];

  return (
    <span className="flex gap-1.5">
      <Badge tone={errors ? 'danger' : 'success'} icon={errors ? CircleAlert : CircleCheck}>
        {errors ? count(errors, 'error') : 'No errors'}
      </Badge>
      {warnings > 0 && (
        <Badge tone="warning" icon={TriangleAlert}>
          {count(warnings, 'warning')}
        </Badge>
      )}
    </span>
  );
}

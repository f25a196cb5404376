import type { Diagnostic } from '@holdpoint/mml';
import { CircleAlert, CircleCheck, Info, type LucideIcon, TriangleAlert } from 'lucide-react';
import { t } from '../i18n/t.ts';
import { Badge } from '../ui/badge.tsx';
import type { Tone } from '../ui/tone.ts';

export const severities: Record<Diagnostic['severity'], { icon: LucideIcon; tone: Tone }> = {
  error: { icon: CircleAlert, tone: 'danger' },
  warning: { icon: TriangleAlert, tone: 'warning' },
  note: { icon: Info, tone: 'neutral' },
};

export function placeOf({ severity, line, column }: Diagnostic): string {
  if (severity === 'error') return t('Error at {line}:{column}', { line, column });
  return severity === 'warning'
    ? t('Warning at {line}:{column}', { line, column })
    : t('Note at {line}:{column}', { line, column });
}

export function VerdictBadge({ diagnostics }: { diagnostics: Diagnostic[] }) {
  const tally = (wanted: Diagnostic['severity']) => diagnostics.filter(({ severity }) => severity === wanted).length;
  const [errors, warnings] = [tally('error'), tally('warning')];

  return (
    <span className="flex gap-1.5">
      <Badge tone={errors ? 'danger' : 'success'} icon={errors ? CircleAlert : CircleCheck}>
        {errors ? t('{errors, plural, one {# error} other {# errors}}', { errors }) : t('No errors')}
      </Badge>
      {warnings > 0 && (
        <Badge tone="warning" icon={TriangleAlert}>
          {t('{warnings, plural, one {# warning} other {# warnings}}', { warnings })}
        </Badge>
      )}
    </span>
  );
}

import type { ReactNode } from 'react';
import { t } from '../i18n/t.ts';
import { CopyField } from './copy-field.tsx';

/** A secret that the server does not keep, and so can never show again. */
export function ShownOnce({ label, value, children }: { label: string; value: string; children: ReactNode }) {
  return (
    <div role="status" className="space-y-2 rounded-lg border border-success/30 bg-success-soft p-4">
      <CopyField label={label} value={value} />
      <p className="text-xs wrap-anywhere">
        {t('Copy it now: it is not shown again.')} {children}
      </p>
    </div>
  );
}

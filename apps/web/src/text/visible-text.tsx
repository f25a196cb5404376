import { revealHidden, splitAtMarkers } from '@holdpoint/domain/reveal-hidden';
import { useMemo } from 'react';
import { t } from '../i18n/t.ts';

/** Past this, markers are still spelled out but not highlighted: tens of thousands of elements would stall the page. */
const MAX_PARTS = 1000;

/** Text that someone else wrote, with nothing in it that the reader cannot see. */
export function VisibleText({ children }: { children: string }) {
  return useMemo(() => {
    const revealed = revealHidden(children);
    const parts = splitAtMarkers(revealed);
    if (parts.length > MAX_PARTS) return revealed;

    return parts.map((part, index) =>
      index % 2 === 0 ? (
        part
      ) : (
        <mark key={index} title={t('Invisible character')} className="rounded bg-danger-soft text-[0.85em] text-danger">
          {part}
        </mark>
      ),
    );
  }, [children]);
}

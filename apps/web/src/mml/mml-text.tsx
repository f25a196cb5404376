import type { Diagnostic } from '@holdpoint/mml';
import { useMemo } from 'react';
import { t } from '../i18n/t.ts';
import { linesOf } from './lines.ts';
import { Listing } from './listing.tsx';
import { VerdictBadge } from './verdict-badge.tsx';

type Props = { mml: string; diagnostics: Diagnostic[] };

/** All of a text, with its diagnostics at their lines. */
export function MmlText({ mml, diagnostics }: Props) {
  const lines = useMemo(() => linesOf(mml, diagnostics), [mml, diagnostics]);
  const header = (
    <>
      <span className="grow text-muted">
        {t('{count, plural, one {# line} other {# lines}} of MML', { count: lines.length })}
      </span>
      <VerdictBadge diagnostics={diagnostics} />
    </>
  );
  return <Listing label="MML" header={header} rows={lines} />;
}

/** Only the lines that have a diagnostic. */
export function MmlDiagnostics({ mml, diagnostics }: Props) {
  const lines = useMemo(
    () => linesOf(mml, diagnostics).filter((line) => line.diagnostics.length > 0),
    [mml, diagnostics],
  );
  const header = (
    <>
      <span className="grow text-muted">{t('Diagnostics')}</span>
      <VerdictBadge diagnostics={diagnostics} />
    </>
  );
  return <Listing label={t('Diagnostics')} header={header} rows={lines} />;
}

import type { Diagnostic } from '@holdpoint/mml';
import { useMemo, useState } from 'react';
import { t } from '../i18n/t.ts';
import { Button } from '../ui/button.tsx';
import { Notice } from '../ui/notice.tsx';
import { compare } from './compare.ts';
import { fold, type Line } from './lines.ts';
import { Listing } from './listing.tsx';
import { VerdictBadge } from './verdict-badge.tsx';

const CONTEXT_LINES = 3;

type Props = { base: string | null; mml: string; diagnostics?: Diagnostic[] };

/** What putting `mml` in the place of `base` changes. With no base, every line is new. */
export function MmlDiff({ base, mml, diagnostics }: Props) {
  const { lines, gaveUp } = useMemo(() => compare(base, mml, diagnostics ?? []), [base, mml, diagnostics]);
  const folded = useMemo(() => fold(lines, CONTEXT_LINES), [lines]);
  const [isWhole, setWhole] = useState(false);
  const tally = (wanted: Line['change']) => lines.filter(({ change }) => change === wanted).length;

  const header = (
    <>
      <span className="grow text-muted">
        {t('{added, plural, one {# line} other {# lines}} added, {removed, number} removed', {
          added: tally('added'),
          removed: tally('removed'),
        })}
      </span>
      {folded.some((row) => 'folded' in row) && (
        <Button size="sm" variant="ghost" onClick={() => setWhole(!isWhole)}>
          {isWhole ? t('Show only the changes') : t('Show all lines')}
        </Button>
      )}
      {diagnostics && <VerdictBadge diagnostics={diagnostics} />}
    </>
  );

  return (
    <>
      {gaveUp && (
        <Notice>
          {t('The texts differ too much to compare, so all of the old one is followed by all of the new.')}
        </Notice>
      )}
      <Listing label={t('Changes')} header={header} rows={isWhole ? lines : folded} />
    </>
  );
}

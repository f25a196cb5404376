import { t } from '../i18n/t.ts';
import { ExternalLink } from '../ui/external-link.tsx';
import type { Release } from './topic.ts';

/** Where to read the code, if the repository's host has pages for it. */
export function ReleaseLinks({ release: { commitUrl, checksUrl, compareUrl } }: { release: Release }) {
  return (
    <span className="flex flex-wrap gap-x-3 empty:hidden">
      {commitUrl && <ExternalLink href={commitUrl}>{t('View commit')}</ExternalLink>}
      {checksUrl && <ExternalLink href={checksUrl}>{t('Checks on the Git host')}</ExternalLink>}
      {compareUrl && <ExternalLink href={compareUrl}>{t('Compare with live')}</ExternalLink>}
    </span>
  );
}

import { dollars } from '../../costs/dollars.ts';
import { locale } from '../../i18n/language.ts';
import { t } from '../../i18n/t.ts';
import type { Post } from '../posts.ts';

const tokens = new Intl.NumberFormat(locale, { notation: 'compact' });

/** What a machine spent on a post. A cost that it did not report is unknown, not zero. */
export function Usage({ usage: { inputTokens, outputTokens, costUsd } }: { usage: NonNullable<Post['usage']> }) {
  return (
    <span className="flex shrink-0 gap-2 text-xs text-muted tabular-nums *:after:ml-2 *:after:content-['·']">
      {inputTokens !== undefined && (
        <span className="max-sm:hidden">{t('{tokens} in', { tokens: tokens.format(inputTokens) })}</span>
      )}
      {outputTokens !== undefined && (
        <span className="max-sm:hidden">{t('{tokens} out', { tokens: tokens.format(outputTokens) })}</span>
      )}
      {costUsd === undefined ? (
        (inputTokens ?? outputTokens) !== undefined && <span className="whitespace-nowrap">{t('cost unknown')}</span>
      ) : (
        <span className="font-medium text-ink">{dollars(costUsd)}</span>
      )}
    </span>
  );
}

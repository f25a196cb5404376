import type { Post } from '../posts.ts';

const tokens = new Intl.NumberFormat('en', { notation: 'compact' });
const dollars = new Intl.NumberFormat('en', { style: 'currency', currency: 'USD' });

/** What a machine spent on a post. What it did not report is left out, not shown as zero. */
export function Usage({ usage: { inputTokens, outputTokens, costUsd } }: { usage: NonNullable<Post['usage']> }) {
  return (
    <span className="flex shrink-0 gap-2 text-xs text-muted tabular-nums *:after:ml-2 *:after:content-['·']">
      {inputTokens !== undefined && <span className="max-sm:hidden">{tokens.format(inputTokens)} in</span>}
      {outputTokens !== undefined && <span className="max-sm:hidden">{tokens.format(outputTokens)} out</span>}
      {costUsd !== undefined && <span>{costUsd > 0 && costUsd < 0.01 ? '<$0.01' : dollars.format(costUsd)}</span>}
    </span>
  );
}

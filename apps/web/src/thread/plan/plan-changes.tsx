import clsx from 'clsx';
import { useMemo } from 'react';
import { rich, t } from '../../i18n/t.ts';
import { PlainText } from '../../markdown/plain-text.tsx';
import { VisibleText } from '../../text/visible-text.tsx';
import { Time } from '../../ui/time.tsx';
import type { Post } from '../posts.ts';
import { comparePlans, type Hunk } from './compare-plans.ts';

const looks = {
  kept: { Tag: 'div', sign: '', name: '', line: '', mark: '' },
  added: { Tag: 'ins', sign: '+', name: t('Added:'), line: 'bg-success-soft', mark: 'bg-success/25' },
  removed: { Tag: 'del', sign: '−', name: t('Removed:'), line: 'bg-danger-soft', mark: 'bg-danger/25' },
} as const;

export function PlanChanges({ earlier, plan }: { earlier: Post; plan: Post }) {
  const hunks = useMemo(() => comparePlans(earlier.content, plan.content), [earlier, plan]);
  const count = (wanted: Hunk['change']) =>
    hunks.reduce((sum, { change, lineCount }) => sum + (change === wanted ? lineCount : 0), 0);
  const [added, removed] = [count('added'), count('removed')];
  const when = <Time value={earlier.createdAt} />;

  return (
    <>
      <p className="mb-2 text-xs text-muted">
        {added + removed === 0
          ? rich('The same as the plan that you last read ({when}).', { when })
          : rich(
              'Since the plan that you last read ({when}): {added, plural, one {# line} other {# lines}} added, {removed, number} removed.',
              { when, added, removed },
            )}
      </p>
      <div className="-mx-3 overflow-y-clip">
        {hunks.map((hunk, index) => (
          <Lines key={index} hunk={hunk} />
        ))}
      </div>
    </>
  );
}

function Lines({ hunk: { change, parts } }: { hunk: Hunk }) {
  const { Tag, sign, name, line, mark } = looks[change];
  const [first] = parts;

  return (
    <Tag className={clsx('flex py-px pr-3 no-underline', line)}>
      <span aria-hidden className="w-6 shrink-0 text-center select-none">
        {sign}
      </span>
      <span className="sr-only">{name}</span>
      <div className="min-w-0 grow wrap-anywhere whitespace-pre-wrap">
        {first && parts.length === 1 ? (
          <PlainText>{`${first.text}\n`}</PlainText>
        ) : (
          parts.map(({ text, isMarked }, index) => (
            <span key={index} className={clsx(isMarked && ['rounded-xs', mark])}>
              <VisibleText>{text}</VisibleText>
            </span>
          ))
        )}
      </div>
    </Tag>
  );
}

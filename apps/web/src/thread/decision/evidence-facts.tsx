import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { dollars } from '../../costs/dollars.ts';
import { t } from '../../i18n/t.ts';
import { markdownQuery } from '../../markdown/markdown-query.ts';
import { outline } from '../../markdown/outline.ts';
import { VisibleText } from '../../text/visible-text.tsx';
import { Badge } from '../../ui/badge.tsx';
import type { Post } from '../posts.ts';
import { ResultBadge } from '../timeline/evidence-card.tsx';
import type { Evidence, Release } from '../topic.ts';

type Props = { release: Release; evidence: Evidence; onShow: (post: Post) => void };

/** The evidence at a glance. Each verdict is a field that a machine set on its post, never a reading of its words. */
export function EvidenceFacts({ release, evidence: { reports, hasMore, cost }, onShow }: Props) {
  const result = reports.at(-1);
  const ofThisCommit = reports.filter(({ commitSha }) => (commitSha ?? release.commitSha) === release.commitSha);
  const verdict = (kind: Post['kind'], none: string) => (
    <Verdict
      reports={ofThisCommit.filter((post) => post.kind === kind)}
      none={hasMore ? t('See the thread') : none}
      onShow={onShow}
    />
  );

  return (
    <dl className="flex flex-wrap gap-x-5 gap-y-1.5 rounded-md border bg-surface px-2.5 py-2">
      {result && (
        <Fact name={t('Report')} isWide>
          <button type="button" className="link cursor-pointer truncate" onClick={() => onShow(result)}>
            <Contents report={result} />
          </button>
        </Fact>
      )}
      <Fact name={t('Review')}>{verdict('review_result', t('None posted'))}</Fact>
      <Fact name={t('Test report')}>{verdict('test_result', t('No separate one'))}</Fact>
      <Fact name={t('Cost')}>{describeCost(cost)}</Fact>
    </dl>
  );
}

function Fact({ name, isWide, children }: { name: string; isWide?: boolean; children: ReactNode }) {
  return (
    <div className={isWide ? 'flex w-full min-w-0 gap-2' : 'flex items-center gap-2'}>
      <dt className="shrink-0 text-muted">{name}</dt>
      <dd className="flex min-w-0 items-center gap-1.5">{children}</dd>
    </div>
  );
}

/** The report's own headings, such as its checks and changed files. */
function Contents({ report }: { report: Post }) {
  const tree = useQuery(markdownQuery(report)).data;
  const headings = tree ? outline(tree).join(' · ').slice(0, 200) : '';
  return <VisibleText>{headings || t('What {machine} reported', { machine: report.authorName ?? '' })}</VisibleText>;
}

/** The last word of its kind. One that failed before it is not hidden: it may have been about something else. */
function Verdict({ reports, none, onShow }: { reports: Post[]; none: string; onShow: (post: Post) => void }) {
  const last = reports.at(-1);
  if (!last) return none;
  const failed = reports
    .slice(0, -1)
    .filter(({ resultStatus }) => resultStatus === 'failed' || resultStatus === 'blocked');
  const lastFailed = failed.at(-1);

  return (
    <>
      <button type="button" className="flex cursor-pointer rounded-full" onClick={() => onShow(last)}>
        {last.resultStatus ? <ResultBadge status={last.resultStatus} /> : <Badge>{t('No verdict')}</Badge>}
      </button>
      {lastFailed && (
        <button type="button" className="flex cursor-pointer rounded-full" onClick={() => onShow(lastFailed)}>
          <Badge tone="warning">{t('{count, number} failed earlier', { count: failed.length })}</Badge>
        </button>
      )}
    </>
  );
}

function describeCost({ usd, isPartial }: Evidence['cost']): string {
  if (usd === null || (usd === 0 && isPartial)) return t('cost::Unknown');
  return isPartial ? t('{amount}, and some unknown', { amount: dollars(usd) }) : dollars(usd);
}

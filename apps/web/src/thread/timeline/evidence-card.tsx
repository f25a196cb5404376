import { Check, FlaskConical, Hammer, Rocket, ScanEye, X } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { t } from '../../i18n/t.ts';
import { Markdown } from '../../markdown/markdown.tsx';
import { Badge } from '../../ui/badge.tsx';
import { Commit } from '../../ui/commit.tsx';
import type { Post } from '../posts.ts';
import { PostCard } from './post-card.tsx';

const evidence = {
  build_result: { label: t('Build'), icon: Hammer },
  test_result: { label: t('Tests'), icon: FlaskConical },
  review_result: { label: t('Review'), icon: ScanEye },
  deploy_result: { label: t('Deploy'), icon: Rocket },
};

const results: Record<NonNullable<Post['resultStatus']>, ComponentProps<typeof Badge>> = {
  success: { tone: 'success', icon: Check, children: t('result::Succeeded') },
  failed: { tone: 'danger', icon: X, children: t('result::Failed') },
  blocked: { tone: 'warning', children: t('Blocked') },
  pending: { children: t('Pending') },
  running: { tone: 'accent', children: t('Running') },
};

type Evidence = Post & { kind: keyof typeof evidence };

export function isEvidence(post: Post): post is Evidence {
  return post.kind in evidence;
}

export function EvidenceCard({ post }: { post: Evidence }) {
  return (
    <PostCard {...evidence[post.kind]} aside={<Outcome post={post} />}>
      <div className="evidence">
        <Markdown source={post} quotation={Hearsay} />
      </div>
    </PostCard>
  );
}

/** What a report only quotes, such as a model's account of its own work. */
function Hearsay({ children }: { children?: ReactNode }) {
  return (
    <figure className="mt-2.5 rounded-md border border-dashed border-line-strong px-[min(0.75rem,2%)] py-2 first:mt-0">
      <figcaption className="mb-1 text-xs text-muted">{t('Quoted words, not a checked result')}</figcaption>
      <div className="hearsay">{children}</div>
    </figure>
  );
}

export function ResultBadge({ status }: { status: NonNullable<Post['resultStatus']> }) {
  return <Badge {...results[status]} />;
}

/** The result and the commit that a machine reports, if it reports any. */
export function Outcome({ post: { resultStatus, commitSha } }: { post: Post }) {
  return (
    <div className="flex grow items-center justify-between gap-2 empty:hidden">
      {resultStatus && <ResultBadge status={resultStatus} />}
      {commitSha && <Commit sha={commitSha} />}
    </div>
  );
}

import { Check, Code, FlaskConical, Hammer, ListChecks, type LucideIcon, Rocket, ScanEye, X } from 'lucide-react';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { t } from '../../i18n/t.ts';
import { Markdown } from '../../markdown/markdown.tsx';
import { PlainText } from '../../markdown/plain-text.tsx';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { Commit } from '../../ui/commit.tsx';
import type { Post } from '../posts.ts';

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
        <Markdown source={post} />
      </div>
    </PostCard>
  );
}

/** The result and the commit that a machine reports, if it reports any. */
export function Outcome({ post: { resultStatus, commitSha } }: { post: Post }) {
  return (
    <div className="flex grow items-center justify-between gap-2 empty:hidden">
      {resultStatus && <Badge {...results[resultStatus]} />}
      {commitSha && <Commit sha={commitSha} />}
    </div>
  );
}

export function PlanCard({ post, isCurrent }: { post: Post; isCurrent: boolean }) {
  const [showsSource, setShowsSource] = useState(false);

  const aside = (
    <>
      {isCurrent ? <Badge tone="accent">{t('Current')}</Badge> : <Badge>{t('Replaced')}</Badge>}
      <Button
        variant="ghost"
        size="sm"
        icon={Code}
        className="-mr-2 ml-auto"
        onClick={() => setShowsSource(!showsSource)}
      >
        {showsSource ? t('Formatted') : t('text::Source')}
      </Button>
    </>
  );

  return (
    <PostCard label={t('Plan')} icon={ListChecks} aside={aside}>
      {showsSource ? (
        <div className="font-mono text-sm">
          <PlainText>{post.content}</PlainText>
        </div>
      ) : (
        <Markdown source={post} />
      )}
    </PostCard>
  );
}

type CardProps = { label: string; icon: LucideIcon; aside: ReactNode; children: ReactNode };

function PostCard({ label, icon: Icon, aside, children }: CardProps) {
  return (
    <div className="overflow-hidden rounded-lg border bg-raised">
      <div className="flex h-9 items-center gap-2 border-b bg-wash px-3 text-sm">
        <Icon className="text-muted" />
        <span className="font-medium">{label}</span>
        {aside}
      </div>
      <div className="px-3 py-2.5">{children}</div>
    </div>
  );
}

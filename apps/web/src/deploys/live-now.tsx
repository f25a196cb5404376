import type { Outputs } from '@holdpoint/client';
import { rich, t } from '../i18n/t.ts';
import { VisibleText } from '../text/visible-text.tsx';
import { TopicLink } from '../topics/topic-link.tsx';
import { Commit } from '../ui/commit.tsx';
import { ExternalLink } from '../ui/external-link.tsx';
import { Fact, Facts } from '../ui/facts.tsx';
import { Card, CardList, Section } from '../ui/section.tsx';
import { Time } from '../ui/time.tsx';

export function LiveNow({ live }: { live: Outputs['board']['listDeploys']['live'] }) {
  if (!live)
    return (
      <Section title={t('Live now')}>
        <CardList empty={t('No deploy has succeeded yet.')} />
      </Section>
    );

  const { commitSha, commitUrl, undeployedUrl, topicId, title, approvedBy, approvedAt, workerName, endedAt } = live;
  const commit = <Commit sha={commitSha} />;
  return (
    <Section
      title={t('Live now')}
      action={undeployedUrl && <ExternalLink href={undeployedUrl}>{t('What is not live yet')}</ExternalLink>}
    >
      <Card>
        <Facts>
          <Fact name={t('Commit')}>{commitUrl ? <ExternalLink href={commitUrl}>{commit}</ExternalLink> : commit}</Fact>
          <Fact name={t('Topic')}>
            <TopicLink topicId={topicId} title={title} />
          </Fact>
          <Fact name={t('deploy::Approved')}>
            {rich('{when}, by {name}', { when: <Time value={approvedAt} />, name: approvedBy })}
          </Fact>
          {endedAt && (
            <Fact name={t('deploy::Deployed')}>
              {rich('{when}, by {name}', {
                when: <Time value={endedAt} />,
                name: <VisibleText>{workerName ?? ''}</VisibleText>,
              })}
            </Fact>
          )}
        </Facts>
      </Card>
    </Section>
  );
}

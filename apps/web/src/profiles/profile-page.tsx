import { useSuspenseQuery } from '@tanstack/react-query';
import { useParams } from '@tanstack/react-router';
import { CircleUser, Pencil } from 'lucide-react';
import { useAccount } from '../auth/session.ts';
import { t } from '../i18n/t.ts';
import { PlainText } from '../markdown/plain-text.tsx';
import { VisibleText } from '../text/visible-text.tsx';
import { Badge } from '../ui/badge.tsx';
import { ButtonLink } from '../ui/button.tsx';
import { EmptyState } from '../ui/empty-state.tsx';
import { Page, PageColumn } from '../ui/page.tsx';
import { Section } from '../ui/section.tsx';
import { collaborations } from './collaboration.ts';
import { profileQuery } from './profile.ts';

export function ProfilePage() {
  const params = useParams({ from: '/app/people/$username/profile' });
  const { username, headline, collaboration, skills, description } = useSuspenseQuery(
    profileQuery(params.username),
  ).data;
  const { label, tone } = collaborations[collaboration];

  const edit = useAccount().username === username && (
    <ButtonLink to="/settings/personalization" size="sm" icon={Pencil}>
      <span className="max-sm:sr-only">{t('Edit profile')}</span>
    </ButtonLink>
  );

  return (
    <Page title={username} badge={collaboration !== 'unstated' && <Badge tone={tone}>{label}</Badge>} actions={edit}>
      <PageColumn>
        {!headline && !description && skills.length === 0 && (
          <EmptyState icon={CircleUser} title={t('Nothing here yet')}>
            {t('{username} has not filled in a profile.', { username })}
          </EmptyState>
        )}
        {headline && (
          <p className="text-xl font-semibold tracking-tight wrap-anywhere">
            <VisibleText>{headline}</VisibleText>
          </p>
        )}
        {skills.length > 0 && (
          <Section title={t('Skills')}>
            <ul className="flex flex-wrap gap-1.5">
              {skills.map((skill) => (
                <li key={skill} className="rounded-md bg-wash-strong px-2 py-0.5 wrap-anywhere">
                  <VisibleText>{skill}</VisibleText>
                </li>
              ))}
            </ul>
          </Section>
        )}
        {description && (
          <Section title={t('About')}>
            <div className="text-base">
              <PlainText>{description}</PlainText>
            </div>
          </Section>
        )}
      </PageColumn>
    </Page>
  );
}

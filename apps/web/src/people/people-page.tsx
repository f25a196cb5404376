import { useSuspenseQuery } from '@tanstack/react-query';
import { trpc } from '../api/trpc.ts';
import { t } from '../i18n/t.ts';
import { PersonLink } from '../profiles/person-link.tsx';
import { Avatar } from '../ui/avatar.tsx';
import { Badge } from '../ui/badge.tsx';
import { ButtonLink } from '../ui/button.tsx';
import { Page, PageColumn } from '../ui/page.tsx';
import { CardList, CardRow, Section } from '../ui/section.tsx';
import { Invitations } from './invitations.tsx';

export function PeoplePage() {
  const { items } = useSuspenseQuery(trpc.person.list.queryOptions()).data;

  return (
    <Page title={t('People')}>
      <PageColumn>
        <Invitations />
        <Section
          title={t('Accounts')}
          description={t('A person sees a board once its owner adds them as a member.')}
          action={<ButtonLink to="/flux">{t('Grant Flux')}</ButtonLink>}
        >
          <CardList>
            {items.map(({ id, username, email, isAdmin }) => (
              <CardRow
                key={id}
                lead={<Avatar name={username} />}
                title={<PersonLink username={username} />}
                detail={email}
              >
                {isAdmin && <Badge>{t('Administrator')}</Badge>}
              </CardRow>
            ))}
          </CardList>
        </Section>
      </PageColumn>
    </Page>
  );
}

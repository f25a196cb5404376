import { useSuspenseQuery } from '@tanstack/react-query';
import { trpc } from '../api/trpc.ts';
import { t } from '../i18n/t.ts';
import { ButtonLink } from '../ui/button.tsx';
import { Page, PageColumn } from '../ui/page.tsx';
import { CardList, Section } from '../ui/section.tsx';
import { Invitations } from './invitations.tsx';
import { PersonRow } from './person-row.tsx';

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
            {items.map((person) => (
              <PersonRow key={person.id} person={person} />
            ))}
          </CardList>
        </Section>
      </PageColumn>
    </Page>
  );
}

import { useSuspenseQuery } from '@tanstack/react-query';
import { trpc } from '../api/trpc.ts';
import { Avatar } from '../ui/avatar.tsx';
import { Badge } from '../ui/badge.tsx';
import { Page, PageColumn } from '../ui/page.tsx';
import { CardList, CardRow, Section } from '../ui/section.tsx';
import { Invitations } from './invitations.tsx';

export function PeoplePage() {
  const { items } = useSuspenseQuery(trpc.person.list.queryOptions()).data;

  return (
    <Page title="People">
      <PageColumn>
        <Invitations />
        <Section title="Accounts" description="A person sees a board once its owner adds them as a member.">
          <CardList>
            {items.map(({ id, username, email, isAdmin }) => (
              <CardRow key={id} lead={<Avatar name={username} />} title={username} detail={email}>
                {isAdmin && <Badge>Administrator</Badge>}
              </CardRow>
            ))}
          </CardList>
        </Section>
      </PageColumn>
    </Page>
  );
}

import { useAccount } from '../auth/session.ts';
import { SignOutButton } from '../auth/sign-out-button.tsx';
import { t } from '../i18n/t.ts';
import { PersonLink } from '../profiles/person-link.tsx';
import { Avatar } from '../ui/avatar.tsx';
import { Badge } from '../ui/badge.tsx';
import { Page, PageColumn } from '../ui/page.tsx';
import { CardList, CardRow, Section } from '../ui/section.tsx';
import { ApiKeys } from './api-keys.tsx';
import { ChangePassword } from './change-password.tsx';
import { TwoFactor } from './two-factor.tsx';
import { UnconfirmedAddress } from './unconfirmed-address.tsx';
import { YourData } from './your-data.tsx';

export function AccountPage() {
  const { username, email, isAdmin } = useAccount();

  return (
    <Page title={t('Account')} actions={<SignOutButton />}>
      <PageColumn>
        <Section title={t('Profile')}>
          <CardList>
            <CardRow lead={<Avatar name={username} />} title={<PersonLink username={username} />} detail={email}>
              {isAdmin && <Badge>{t('Administrator')}</Badge>}
            </CardRow>
          </CardList>
          <UnconfirmedAddress />
        </Section>
        <ApiKeys />
        <ChangePassword />
        <TwoFactor />
        <YourData />
      </PageColumn>
    </Page>
  );
}

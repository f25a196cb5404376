import { useMutation } from '@tanstack/react-query';
import { startProviderSignIn } from '../api/auth.ts';
import { t } from '../i18n/t.ts';
import { Button } from '../ui/button.tsx';
import { ErrorNotice, Notice } from '../ui/notice.tsx';
import { heldDestination } from './held-token.ts';

/** By Better Auth's code. Anyone can put one in a link, so the code itself is never shown. */
const failures = new Map([
  ['access_denied', t('The sign-in was cancelled at the provider.')],
  [
    'signup_disabled',
    t(
      'Nobody here has the address that the provider gave. Ask an administrator for an invitation, and accept it first.',
    ),
  ],
  [
    'account_not_linked',
    t('Your address must be confirmed both at the provider and here. Until it is, sign in with your password.'),
  ],
  [
    'unable_to_link_account',
    t('Another account at this provider is linked to yours. Use that one, or reset your password to unlink it.'),
  ],
]);

type Props = { providers: { id: string; name: string }[]; next: string; failure: string | undefined };

export function ProviderButtons({ providers, next, failure }: Props) {
  const start = useMutation({
    meta: { changesData: false },
    mutationFn: startProviderSignIn,
    onSuccess(url) {
      heldDestination.hold(next);
      location.assign(url);
    },
  });
  if (providers.length === 0) return null;

  return (
    <div className="flex flex-col gap-2 border-t pt-5">
      {failure && start.isIdle && (
        <Notice tone="danger">
          {failures.get(failure) ?? t('Signing in through the provider failed. Try again, or use your password.')}
        </Notice>
      )}
      <ErrorNotice error={start.error} />
      {providers.map(({ id, name }) => (
        <Button key={id} size="lg" pending={start.isPending && start.variables === id} onClick={() => start.mutate(id)}>
          {t('Continue with {provider}', { provider: name })}
        </Button>
      ))}
    </div>
  );
}

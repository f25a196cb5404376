import { useMutation } from '@tanstack/react-query';
import { LogOut } from 'lucide-react';
import { signOut } from '../api/auth.ts';
import { t } from '../i18n/t.ts';
import { forgetAppearance } from '../preferences/appearance.ts';
import { Button, type ButtonLook } from '../ui/button.tsx';

/** `next` is where whoever signs in afterwards goes. */
type Props = ButtonLook & { next?: string; children?: string };

export function SignOutButton({ next, children = t('Sign out'), ...look }: Props) {
  const leave = useMutation({
    meta: { changesData: false },
    mutationFn: signOut,
    // A full load, so that nothing this person fetched stays in memory.
    onSuccess() {
      forgetAppearance();
      location.assign(next ? `/sign-in?${new URLSearchParams({ next })}` : '/sign-in');
    },
  });

  return (
    <Button variant="ghost" size="sm" icon={LogOut} {...look} pending={leave.isPending} onClick={() => leave.mutate()}>
      {leave.isError ? <span className="text-danger">{t('Still signed in. Try again')}</span> : children}
    </Button>
  );
}

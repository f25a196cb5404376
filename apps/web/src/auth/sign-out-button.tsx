import { useMutation } from '@tanstack/react-query';
import { LogOut } from 'lucide-react';
import { signOut } from '../api/auth.ts';
import { Button, type ButtonLook } from '../ui/button.tsx';

/** `next` is where whoever signs in afterwards goes. */
type Props = ButtonLook & { next?: string; children?: string };

export function SignOutButton({ next, children = 'Sign out', ...look }: Props) {
  const leave = useMutation({
    meta: { changesData: false },
    mutationFn: signOut,
    // A full load, so that nothing this person fetched stays in memory.
    onSuccess: () => location.assign(next ? `/sign-in?${new URLSearchParams({ next })}` : '/sign-in'),
  });

  return (
    <Button variant="ghost" size="sm" icon={LogOut} {...look} pending={leave.isPending} onClick={() => leave.mutate()}>
      {leave.isError ? <span className="text-danger">Still signed in. Try again</span> : children}
    </Button>
  );
}

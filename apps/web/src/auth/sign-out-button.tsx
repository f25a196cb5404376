import { useMutation } from '@tanstack/react-query';
import { LogOut } from 'lucide-react';
import { signOut } from '../api/auth.ts';
import { Button } from '../ui/button.tsx';

export function SignOutButton() {
  const leave = useMutation({
    meta: { changesData: false },
    mutationFn: signOut,
    // A full load, so that nothing this person fetched stays in memory.
    onSuccess: () => location.assign('/sign-in'),
  });

  return (
    <Button variant="ghost" size="sm" icon={LogOut} pending={leave.isPending} onClick={() => leave.mutate()}>
      {leave.isError ? <span className="text-danger">Still signed in. Try again</span> : 'Sign out'}
    </Button>
  );
}

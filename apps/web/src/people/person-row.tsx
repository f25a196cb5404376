import type { Outputs } from '@holdpoint/client';
import { useMutation } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import { X } from 'lucide-react';
import { trpc } from '../api/trpc.ts';
import { useAccount } from '../auth/session.ts';
import { t } from '../i18n/t.ts';
import { PersonLink } from '../profiles/person-link.tsx';
import { Avatar } from '../ui/avatar.tsx';
import { Badge } from '../ui/badge.tsx';
import { Button } from '../ui/button.tsx';
import { ActionDialog } from '../ui/dialog.tsx';
import { Notice } from '../ui/notice.tsx';
import { CardRow } from '../ui/section.tsx';

type Props = { person: Outputs['person']['list']['items'][number] };

export function PersonRow({ person }: Props) {
  const { id, username, email, emailConfirmed, isAdmin, twoFactorEnabled } = person;
  const isSelf = useAccount().id === id;
  const title = (
    <>
      <PersonLink username={username} />
      {isAdmin && <Badge>{t('Administrator')}</Badge>}
      {twoFactorEnabled && <Badge tone="success">{t('Two-factor')}</Badge>}
      {!emailConfirmed && <Badge tone="warning">{t('Address not confirmed')}</Badge>}
    </>
  );

  return (
    <CardRow lead={<Avatar name={username} />} title={title} detail={email}>
      {emailConfirmed && <SetAdmin person={person} isSelf={isSelf} />}
      {!isSelf && <Remove person={person} />}
    </CardRow>
  );
}

function SetAdmin({ person: { id, username, isAdmin }, isSelf }: Props & { isSelf: boolean }) {
  const navigate = useNavigate();
  // Whoever steps down can no longer see this page.
  const set = useMutation(trpc.person.setAdmin.mutationOptions({ onSuccess: () => isSelf && navigate({ to: '/' }) }));
  const label = isAdmin ? t('End administrator role') : t('Make administrator');

  return (
    <ActionDialog
      trigger={<Button variant="ghost">{label}</Button>}
      title={
        isAdmin
          ? t('End the administrator role of {username}?', { username })
          : t('Make {username} an administrator?', { username })
      }
      description={
        isAdmin
          ? t('The invitations that they sent stop working. Their roles on boards stay.')
          : t('They can then invite and remove people, you included, and use local repositories.')
      }
      confirm={label}
      action={set}
      onConfirm={(then) => set.mutate({ personId: id, isAdmin: !isAdmin }, then)}
    />
  );
}

function Remove({ person: { id, username, ownsAlone } }: Props) {
  const remove = useMutation(trpc.person.remove.mutationOptions());

  return (
    <ActionDialog
      trigger={<Button variant="ghost" size="sm" icon={X} aria-label={t('Remove {username}', { username })} />}
      title={t('Remove {username}?', { username })}
      description={t(
        'Their sessions, keys, agents and invitations end at once, and so do their approvals that no machine has begun. Webhooks that they added are turned off. Their posts stay. This cannot be undone.',
      )}
      confirm={t('Remove person')}
      variant="danger"
      action={remove}
      onConfirm={(then) => remove.mutate({ personId: id }, then)}
    >
      {ownsAlone > 0 && (
        <Notice tone="warning">
          {t('You become the owner of {count, plural, one {# board} other {# boards}} that only they own.', {
            count: ownsAlone,
          })}
        </Notice>
      )}
    </ActionDialog>
  );
}

import type { Outputs } from '@holdpoint/client';
import { useMutation, useSuspenseQuery } from '@tanstack/react-query';
import { Mail, Plus } from 'lucide-react';
import { useState } from 'react';
import { useInstance } from '../api/instance.ts';
import { trpc } from '../api/trpc.ts';
import { rich, t } from '../i18n/t.ts';
import { Tile } from '../ui/avatar.tsx';
import { Badge } from '../ui/badge.tsx';
import { Button } from '../ui/button.tsx';
import { Checkbox } from '../ui/checkbox.tsx';
import { ActionDialog } from '../ui/dialog.tsx';
import { TextField } from '../ui/field.tsx';
import { Notice } from '../ui/notice.tsx';
import { CardList, CardRow, Section } from '../ui/section.tsx';
import { ShownOnce } from '../ui/shown-once.tsx';
import { Time } from '../ui/time.tsx';

export function Invitations() {
  const { items } = useSuspenseQuery(trpc.invitation.list.queryOptions()).data;
  const { sendsMail } = useInstance();
  const [email, setEmail] = useState('');
  const [admin, setAdmin] = useState(false);
  const create = useMutation(
    trpc.invitation.create.mutationOptions({
      onSuccess() {
        setEmail('');
        setAdmin(false);
      },
    }),
  );
  const created = items.find(({ id }) => id === create.data?.id);

  const invite = (
    <ActionDialog
      trigger={<Button icon={Plus}>{t('Invite')}</Button>}
      title={t('Invite a person')}
      description={
        sendsMail
          ? t('They get a link by mail. It works once, for this address.')
          : t('You get a link to send them. It works once, for this address.')
      }
      confirm={sendsMail ? t('Send invitation') : t('Create link')}
      action={create}
      onConfirm={(then) => create.mutate({ email, admin }, then)}
    >
      <TextField label={t('Email')} type="email" required autoComplete="off" value={email} onValueChange={setEmail} />
      <Checkbox
        checked={admin}
        onCheckedChange={setAdmin}
        hint={t('Invites and removes people, and may use local repositories.')}
      >
        {t('Administrator')}
      </Checkbox>
    </ActionDialog>
  );

  return (
    <Section title={t('Invitations')} description={t('Links that have not been used yet.')} action={invite}>
      {created && create.data?.mail === 'sent' && (
        <Notice tone="success">{t('The invitation is on its way to {email}.', { email: created.email ?? '' })}</Notice>
      )}
      {created && create.data?.mail === 'failed' && (
        <Notice tone="warning">{t("The mail could not be sent. The server's log says why.")}</Notice>
      )}
      {created && create.data && (
        <ShownOnce label={t('Invitation link')} value={create.data.url}>
          {create.data.mail === 'sent'
            ? t('You need it only if the mail does not arrive.')
            : t('Send it to {email} yourself.', { email: created.email ?? '' })}
        </ShownOnce>
      )}
      <CardList empty={t('No open invitations. Invite someone to share the approving with.')}>
        {items.map((invitation) => (
          <InvitationRow key={invitation.id} invitation={invitation} />
        ))}
      </CardList>
    </Section>
  );
}

function InvitationRow({ invitation }: { invitation: Outputs['invitation']['list']['items'][number] }) {
  const { id, email, admin, expiresAt } = invitation;
  const revoke = useMutation(trpc.invitation.revoke.mutationOptions());

  return (
    <CardRow
      lead={<Tile icon={Mail} />}
      title={email}
      detail={rich('Expires {when}', { when: <Time value={expiresAt} /> })}
    >
      {admin && <Badge>{t('Administrator')}</Badge>}
      <ActionDialog
        trigger={<Button variant="ghost">{t('Revoke')}</Button>}
        title={t('Revoke the invitation for {email}?', { email: email ?? '' })}
        description={t('Its link stops working at once.')}
        confirm={t('Revoke invitation')}
        variant="danger"
        action={revoke}
        onConfirm={(then) => revoke.mutate({ invitationId: id }, then)}
      />
    </CardRow>
  );
}

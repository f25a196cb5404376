import { useMutation, useSuspenseQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { useState } from 'react';
import { useInstance } from '../api/instance.ts';
import { trpc } from '../api/trpc.ts';
import { useAccount } from '../auth/session.ts';
import { rich, t } from '../i18n/t.ts';
import { Button } from '../ui/button.tsx';
import { Form } from '../ui/form.tsx';
import { ErrorNotice, Notice } from '../ui/notice.tsx';
import { Card, Section } from '../ui/section.tsx';
import { KindsField } from './kinds-field.tsx';

const OPTIONS = ['plan', 'deploy', 'failure', 'machine', 'request'] as const;

export function MailTab() {
  const { email, emailConfirmed } = useAccount();
  const { sendsMail } = useInstance();
  const saved = useSuspenseQuery(trpc.notification.getMailChoice.queryOptions()).data.kinds;
  const [edited, setEdited] = useState<typeof saved>();
  const save = useMutation(trpc.notification.setMailChoice.mutationOptions());
  const kinds = edited ?? saved;

  return (
    <Section
      title={t('Mail')}
      description={t('Sent to {email} when something waits that you may decide. A mail only links to the decision.', {
        email,
      })}
    >
      {!sendsMail && (
        <Notice>
          {rich('This Holdpoint sends no mail yet. Whoever runs it can set {variable}.', {
            variable: <code className="font-mono">HOLDPOINT_SMTP_URL</code>,
          })}
        </Notice>
      )}
      {!emailConfirmed && (
        <Notice tone="warning">
          {rich('Nothing is sent until you <link>confirm your address</link>.', {
            link: (text) => (
              <Link to="/account" className="underline">
                {text}
              </Link>
            ),
          })}
        </Notice>
      )}
      <Card>
        <Form pending={save.isPending} onSubmit={() => save.mutate({ kinds })}>
          <KindsField legend={t('Mail me when')} options={OPTIONS} value={kinds} onChange={setEdited} />
          <ErrorNotice error={save.error} />
          <div className="flex items-center gap-3">
            <Button type="submit" variant="primary" pending={save.isPending}>
              {t('Save')}
            </Button>
            <span role="status" className="text-muted">
              {save.isSuccess && kinds.join() === saved.join() && t('Your choice is saved.')}
            </span>
          </div>
        </Form>
      </Card>
    </Section>
  );
}

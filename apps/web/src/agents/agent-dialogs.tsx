import { useMutation } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import { useState } from 'react';
import { useInstance } from '../api/instance.ts';
import { trpc } from '../api/trpc.ts';
import { t } from '../i18n/t.ts';
import { VisibleText } from '../text/visible-text.tsx';
import { Button } from '../ui/button.tsx';
import { Checkbox } from '../ui/checkbox.tsx';
import { ActionDialog } from '../ui/dialog.tsx';
import { TextField } from '../ui/field.tsx';
import type { Agent, Issued, Scope } from './agent.ts';
import { ScopesField } from './scopes-field.tsx';

type OnToken = (issued: Issued) => void;

/** With nowhere to show a token, it makes only relay-only agents. */
export function CreateAgent({ onToken }: { onToken?: OnToken }) {
  const everyScope = Object.keys(useInstance().scopes) as Scope[];
  const blank = { name: '', scopes: everyScope, relayOnly: true };
  const [values, setValues] = useState(blank);
  const create = useMutation(
    trpc.agent.create.mutationOptions({
      onSuccess({ agentId, token }) {
        setValues(blank);
        if (token) onToken?.({ agentId, token });
      },
    }),
  );

  return (
    <ActionDialog
      trigger={<Button icon={Plus}>{t('New agent')}</Button>}
      title={t('New agent')}
      description={t('Without a token it works only through Manual Relay, which is all that a chat needs.')}
      confirm={t('Create agent')}
      action={create}
      onConfirm={(then) => create.mutate(values, then)}
    >
      <TextField
        label={t('Name')}
        required
        autoComplete="off"
        value={values.name}
        onValueChange={(name) => setValues({ ...values, name })}
      />
      {onToken && (
        <Checkbox
          hint={t('For an MCP client or a script.')}
          checked={!values.relayOnly}
          onCheckedChange={(hasToken) => setValues({ ...values, relayOnly: !hasToken })}
        >
          {t('Give it a token')}
        </Checkbox>
      )}
      <ScopesField offered={everyScope} value={values.scopes} onChange={(scopes) => setValues({ ...values, scopes })} />
    </ActionDialog>
  );
}

export function RotateToken({ agent, onToken }: { agent: Agent; onToken: OnToken }) {
  const rotate = useMutation(
    trpc.agent.rotateToken.mutationOptions({ onSuccess: ({ token }, { agentId }) => onToken({ agentId, token }) }),
  );
  return (
    <ActionDialog
      trigger={<Button variant="ghost">{t('Rotate token')}</Button>}
      title={<VisibleText>{t('Rotate the token of {name}?', { name: agent.name })}</VisibleText>}
      description={t('The old token stops working at once. The agent keeps its scopes, quotas and requests.')}
      confirm={t('Rotate token')}
      action={rotate}
      onConfirm={(then) => rotate.mutate({ agentId: agent.id }, then)}
    />
  );
}

export function RevokeAgent({ agent }: { agent: Agent }) {
  const revoke = useMutation(trpc.agent.revoke.mutationOptions());
  return (
    <ActionDialog
      trigger={<Button variant="ghost">{t('Revoke')}</Button>}
      title={<VisibleText>{t('Revoke {name}?', { name: agent.name })}</VisibleText>}
      description={t(
        'It loses all access at once, and its pending requests are cancelled. Your projects and builds stay.',
      )}
      confirm={t('Revoke agent')}
      variant="danger"
      action={revoke}
      onConfirm={(then) => revoke.mutate({ agentId: agent.id }, then)}
    />
  );
}

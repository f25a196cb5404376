import { Bot } from 'lucide-react';
import { useInstance } from '../api/instance.ts';
import { serverText } from '../i18n/server-text.ts';
import { rich, t } from '../i18n/t.ts';
import { VisibleText } from '../text/visible-text.tsx';
import { Tile } from '../ui/avatar.tsx';
import { Badge } from '../ui/badge.tsx';
import { Meter } from '../ui/meter.tsx';
import { CardRow } from '../ui/section.tsx';
import { Time } from '../ui/time.tsx';
import type { Agent, Issued } from './agent.ts';
import { RevokeAgent, RotateToken } from './agent-dialogs.tsx';

const quotas = [
  { quota: 'reads', label: t('Reads an hour') },
  { quota: 'requests', label: t('Requests a day') },
  { quota: 'builds', label: t('Builds a day') },
] as const;

export function AgentRow({ agent, onToken }: { agent: Agent; onToken: (issued: Issued) => void }) {
  const { id, name, provider, hasToken, createdAt } = agent;

  const title = (
    <>
      <span>
        <VisibleText>{name}</VisibleText>
      </span>
      {!hasToken && <Badge>{t('Relay only')}</Badge>}
    </>
  );
  const detail = (
    <>
      {t('Agent {id}', { id })} · {provider && <VisibleText>{`${provider} · `}</VisibleText>}
      {rich('added {when}', { when: <Time value={createdAt} /> })}
    </>
  );

  return (
    <CardRow lead={<Tile icon={Bot} />} title={title} detail={detail} footer={<Allowance agent={agent} />}>
      {hasToken && <RotateToken agent={agent} onToken={onToken} />}
      <RevokeAgent agent={agent} />
    </CardRow>
  );
}

function Allowance({ agent }: { agent: Agent }) {
  const meanings = useInstance().scopes;

  return (
    <div className="space-y-3 py-1 sm:pl-9">
      <div className="grid gap-x-5 gap-y-2 sm:grid-cols-3">
        {quotas.map(({ quota, label }) => {
          const { remaining, limit } = agent.quotas[quota];
          return (
            <Meter key={quota} label={label} value={remaining} max={limit}>
              {t('{remaining, number} of {limit, number} left', { remaining, limit })}
            </Meter>
          );
        })}
      </div>
      <details className="text-xs">
        <summary className="w-fit cursor-pointer rounded text-muted hover:text-ink">
          {t('{granted} of {total} scopes', { granted: agent.scopes.length, total: Object.keys(meanings).length })}
        </summary>
        <ul className="mt-1.5 space-y-1">
          {agent.scopes.map((scope) => (
            <li key={scope}>
              {serverText(meanings[scope])} <code className="font-mono text-muted">{scope}</code>
            </li>
          ))}
        </ul>
      </details>
    </div>
  );
}

import { revealHidden } from '@holdpoint/domain/reveal-hidden';
import { useQuery } from '@tanstack/react-query';
import { agentsQuery } from '../agents/agent.ts';
import { t } from '../i18n/t.ts';
import { Meter } from '../ui/meter.tsx';
import { ErrorNotice } from '../ui/notice.tsx';

export default function AgentQuotas() {
  const { data, error } = useQuery(agentsQuery);
  if (!data) return <ErrorNotice error={error} />;
  if (data.items.length === 0) return <p className="text-muted">{t('You have no agents yet.')}</p>;

  return data.items.map(({ id, name, quotas }) => {
    const { remaining, limit } = quotas.requests;
    return (
      <Meter key={id} label={revealHidden(name)} value={remaining} max={limit}>
        {t('{remaining} of {limit} requests left', { remaining, limit })}
      </Meter>
    );
  });
}

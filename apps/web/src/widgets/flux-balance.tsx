import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { trpc } from '../api/trpc.ts';
import { t } from '../i18n/t.ts';
import { ErrorNotice } from '../ui/notice.tsx';

export default function FluxBalance() {
  const { data, error } = useQuery(trpc.flux.getBalance.queryOptions());
  if (!data) return <ErrorNotice error={error} />;

  return (
    <Link to="/settings/ai" className="text-lg font-semibold tabular-nums hover:underline">
      {t('{balance, number} Flux', { balance: data.balance })}
    </Link>
  );
}

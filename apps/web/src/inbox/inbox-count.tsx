import { useQuery } from '@tanstack/react-query';
import { locale } from '../i18n/language.ts';
import { Badge } from '../ui/badge.tsx';
import { inboxQuery } from './inbox-query.ts';

export function InboxCount() {
  const total = useQuery(inboxQuery).data?.total;
  return total ? <Badge tone="accent">{total.toLocaleString(locale)}</Badge> : null;
}

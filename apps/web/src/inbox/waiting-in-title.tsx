import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { TitleCount } from '../ui/page.tsx';
import { inboxQuery } from './inbox-query.ts';

/** Puts the number of waiting decisions before the title of every page inside. */
export function WaitingInTitle({ children }: { children: ReactNode }) {
  return <TitleCount value={useQuery(inboxQuery).data?.total ?? 0}>{children}</TitleCount>;
}

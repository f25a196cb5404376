import { Link } from '@tanstack/react-router';
import { Check, ListChecks, type LucideIcon, Rocket, Server, TriangleAlert } from 'lucide-react';
import { t } from '../i18n/t.ts';
import { requestKinds } from '../requests/request.ts';
import { VisibleText } from '../text/visible-text.tsx';
import { Tile } from '../ui/avatar.tsx';
import { Badge } from '../ui/badge.tsx';
import { Time } from '../ui/time.tsx';
import type { Tone } from '../ui/tone.ts';
import type { InboxItem } from './inbox-query.ts';
import { selectionOf } from './selection.ts';
import type { InboxEntry } from './use-inbox-rows.ts';

type Look = { label: string; icon: LucideIcon; tone: Tone };

const kinds: Record<Exclude<InboxItem['kind'], 'request'>, Look> = {
  plan: { label: t('Plan to approve'), icon: ListChecks, tone: 'accent' },
  deploy: { label: t('Deploy to approve'), icon: Rocket, tone: 'success' },
  failure: { label: t('Deploy failed'), icon: TriangleAlert, tone: 'danger' },
  machine: { label: t('Machine to approve'), icon: Server, tone: 'warning' },
};
const decided: Look = { label: t('No longer waits'), icon: Check, tone: 'neutral' };

/** `isTabStop`: beside an open item only its own row is one, so that Tab leads straight to it. */
export function InboxRow({ row: { key, item, isDecided }, isTabStop }: { row: InboxEntry; isTabStop: boolean }) {
  const { label, icon, tone } = isDecided ? decided : lookOf(item);

  return (
    <li className="border-b">
      <Link
        id={key}
        to="/"
        search={selectionOf(item)}
        tabIndex={isTabStop ? undefined : -1}
        className="flex min-h-11 items-center gap-3 px-4 py-2 -outline-offset-2 hover:bg-wash aria-[current=page]:bg-wash-strong md:px-5"
      >
        <Tile icon={icon} tone={tone} />
        <span className="flex min-w-0 grow flex-col gap-x-4 gap-y-0.5 @xl:flex-row @xl:items-center">
          <span className="flex min-w-0 grow items-center gap-2 font-medium">
            <span className="truncate">
              <VisibleText>{item.title}</VisibleText>
            </span>
            {!isDecided && item.kind !== 'request' && item.isUnread && (
              <span role="img" aria-label={t('Unread')} className="size-2 shrink-0 rounded-full bg-accent-solid" />
            )}
          </span>
          <span className="flex min-w-0 shrink-0 items-center gap-x-3 text-xs text-muted">
            <Badge tone={tone}>{label}</Badge>
            <span className="truncate @xl:w-28">
              <VisibleText>{item.kind === 'request' ? item.agentName : item.boardName}</VisibleText>
            </span>
            <Time value={item.since} className="ml-auto shrink-0 text-right @xl:w-24" />
          </span>
        </span>
      </Link>
    </li>
  );
}

function lookOf(item: InboxItem): Look {
  if (item.kind !== 'request')
    return { ...kinds[item.kind], ...(item.holdsSlot && { label: t('Holds the deploy slot') }) };
  const { toApprove, icon } = requestKinds[item.requestKind];
  return { label: toApprove, icon, tone: 'accent' };
}

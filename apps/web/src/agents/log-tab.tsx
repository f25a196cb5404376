import type { Outputs } from '@holdpoint/client';
import { useSuspenseInfiniteQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import {
  Ban,
  Bot,
  Check,
  CircleCheck,
  CircleX,
  Clock,
  KeyRound,
  type LucideIcon,
  ScrollText,
  Send,
  X,
} from 'lucide-react';
import { t } from '../i18n/t.ts';
import { VisibleText } from '../text/visible-text.tsx';
import { Tile } from '../ui/avatar.tsx';
import { EmptyState } from '../ui/empty-state.tsx';
import { PageBody } from '../ui/page.tsx';
import { Row, RowText } from '../ui/row-list.tsx';
import { ShowMore } from '../ui/show-more.tsx';
import { Time } from '../ui/time.tsx';
import type { Tone } from '../ui/tone.ts';
import { eventsQuery } from './agent.ts';

const actions: Record<string, { label: string; icon: LucideIcon; tone?: Tone }> = {
  'agent.added': { label: t('Agent added'), icon: Bot },
  'agent.token_rotated': { label: t('Token rotated'), icon: KeyRound },
  'agent.revoked': { label: t('Agent revoked'), icon: Ban },
  'request.made': { label: t('Request made'), icon: Send },
  'request.approved': { label: t('Request approved'), icon: Check, tone: 'accent' },
  'request.executed': { label: t('Request carried out'), icon: CircleCheck, tone: 'success' },
  'request.failed': { label: t('Request failed'), icon: CircleX, tone: 'danger' },
  'request.rejected': { label: t('Request rejected'), icon: X },
  'request.cancelled': { label: t('Request cancelled'), icon: Ban },
  'request.expired': { label: t('Request expired'), icon: Clock },
};

export function LogTab() {
  const query = useSuspenseInfiniteQuery(eventsQuery);
  const events = query.data.pages.flatMap((page) => page.items);

  return (
    <PageBody>
      {events.length === 0 ? (
        <EmptyState icon={ScrollText} title={t('Nothing on record yet')}>
          {t('Every agent that you add or revoke, every request and every decision is recorded here.')}
        </EmptyState>
      ) : (
        <ul aria-label={t('Audit log')}>
          {events.map((event) => (
            <EventRow key={event.id} event={event} />
          ))}
        </ul>
      )}
      <ShowMore query={query}>{t('Show older events')}</ShowMore>
    </PageBody>
  );
}

function EventRow({ event }: { event: Outputs['agent']['listEvents']['items'][number] }) {
  const { label, icon, tone } = actions[event.action] ?? { label: event.action, icon: ScrollText };
  const { requestId, kind } = event.detail;

  const title = (
    <>
      {label}
      {event.actorKind === 'person' && (
        <span className="font-normal text-muted"> {t('by {name}', { name: event.actorName ?? '' })}</span>
      )}
    </>
  );

  return (
    <Row>
      <Tile icon={icon} tone={tone} />
      <RowText title={title}>
        {typeof requestId === 'number' && (
          <Link to="/requests/$requestId" params={{ requestId }} className="link shrink-0">
            {t('{kind} request {requestId}', { kind: String(kind), requestId })}
          </Link>
        )}
        <span className="truncate sm:w-28">
          <VisibleText>{event.agentName}</VisibleText>
        </span>
        <Time value={event.at} className="ml-auto shrink-0 text-right sm:w-24" />
      </RowText>
    </Row>
  );
}

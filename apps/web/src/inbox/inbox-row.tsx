import { linkOptions } from '@tanstack/react-router';
import { ListChecks, type LucideIcon, Rocket, Server, TriangleAlert } from 'lucide-react';
import { t } from '../i18n/t.ts';
import { requestKinds } from '../requests/request.ts';
import { VisibleText } from '../text/visible-text.tsx';
import { Tile } from '../ui/avatar.tsx';
import { Badge } from '../ui/badge.tsx';
import { RowLink, RowText } from '../ui/row-list.tsx';
import { Time } from '../ui/time.tsx';
import type { Tone } from '../ui/tone.ts';
import type { InboxItem } from './inbox-query.ts';

const kinds: Record<Exclude<InboxItem['kind'], 'request'>, { label: string; icon: LucideIcon; tone: Tone }> = {
  plan: { label: t('Plan to approve'), icon: ListChecks, tone: 'accent' },
  deploy: { label: t('Deploy to approve'), icon: Rocket, tone: 'success' },
  failure: { label: t('Deploy failed'), icon: TriangleAlert, tone: 'danger' },
  machine: { label: t('Machine to approve'), icon: Server, tone: 'warning' },
};

export function keyOf(item: InboxItem): string {
  return `${item.kind}:${item.kind === 'request' ? item.requestId : (item.topicId ?? item.workerId)}`;
}

export function InboxRow({ item }: { item: InboxItem }) {
  const { label, icon, tone, source, destination } = describe(item);

  return (
    <RowLink {...destination}>
      <Tile icon={icon} tone={tone} />
      <RowText title={<VisibleText>{item.title}</VisibleText>}>
        <Badge tone={tone}>{label}</Badge>
        <span className="truncate sm:w-28">
          <VisibleText>{source}</VisibleText>
        </span>
        <Time value={item.since} className="ml-auto shrink-0 text-right sm:w-24" />
      </RowText>
    </RowLink>
  );
}

function describe(item: InboxItem) {
  if (item.kind === 'request') {
    const { toApprove, icon } = requestKinds[item.requestKind];
    const destination = linkOptions({ to: '/requests/$requestId', params: { requestId: item.requestId } });
    return { label: toApprove, icon, tone: 'accent' as const, source: item.agentName, destination };
  }

  const { label, ...look } = kinds[item.kind];
  const destination = item.topicId
    ? linkOptions({ to: '/topics/$topicId', params: { topicId: item.topicId } })
    : linkOptions({ to: '/boards/$boardId/settings/machines', params: { boardId: item.boardId } });
  return { ...look, label: item.holdsSlot ? t('Holds the deploy slot') : label, source: item.boardName, destination };
}

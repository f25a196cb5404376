import { linkOptions } from '@tanstack/react-router';
import { Bot, ListChecks, type LucideIcon, Rocket, Server, TriangleAlert } from 'lucide-react';
import { VisibleText } from '../text/visible-text.tsx';
import { Tile } from '../ui/avatar.tsx';
import { Badge } from '../ui/badge.tsx';
import { Row, RowLink, RowText } from '../ui/row-list.tsx';
import { Time } from '../ui/time.tsx';
import type { Tone } from '../ui/tone.ts';
import type { InboxItem } from './inbox-query.ts';

const kinds: Record<InboxItem['kind'], { label: string; icon: LucideIcon; tone: Tone }> = {
  plan: { label: 'Plan to approve', icon: ListChecks, tone: 'accent' },
  deploy: { label: 'Deploy to approve', icon: Rocket, tone: 'success' },
  failure: { label: 'Deploy failed', icon: TriangleAlert, tone: 'danger' },
  machine: { label: 'Machine to approve', icon: Server, tone: 'warning' },
  request: { label: 'Agent request', icon: Bot, tone: 'accent' },
};

export function keyOf(item: InboxItem): string {
  return `${item.kind}:${item.kind === 'request' ? item.requestId : (item.topicId ?? item.workerId)}`;
}

export function InboxRow({ item }: { item: InboxItem }) {
  if (item.kind === 'request') {
    return (
      <Row>
        <Summary item={item} source={item.agentName} />
      </Row>
    );
  }

  const destination = item.topicId
    ? linkOptions({ to: '/topics/$topicId', params: { topicId: item.topicId } })
    : linkOptions({ to: '/boards/$boardId/settings/machines', params: { boardId: item.boardId } });
  return (
    <RowLink {...destination}>
      <Summary item={item} source={item.boardName} label={item.holdsSlot ? 'Holds the deploy slot' : undefined} />
    </RowLink>
  );
}

function Summary({
  item,
  source,
  label = kinds[item.kind].label,
}: {
  item: InboxItem;
  source: string;
  label?: string;
}) {
  const { icon, tone } = kinds[item.kind];
  return (
    <>
      <Tile icon={icon} tone={tone} />
      <RowText title={<VisibleText>{item.title}</VisibleText>}>
        <Badge tone={tone}>{label}</Badge>
        <span className="truncate sm:w-28">
          <VisibleText>{source}</VisibleText>
        </span>
        <Time value={item.since} className="ml-auto shrink-0 text-right sm:w-20" />
      </RowText>
    </>
  );
}

import { useSuspenseQuery } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import { MessagesSquare } from 'lucide-react';
import { useBoard } from '../../boards/board.ts';
import { BoardLink } from '../../boards/board-link.tsx';
import { t } from '../../i18n/t.ts';
import { useShortcut } from '../../keyboard/use-shortcut.ts';
import { PersonLink } from '../../profiles/person-link.tsx';
import { topicQuery } from '../../thread/topic.ts';
import { TopicActions } from '../../thread/topic-actions.tsx';
import { TopicView } from '../../thread/topic-view.tsx';
import { StatusBadge } from '../../topics/status.tsx';
import { ButtonLink } from '../../ui/button.tsx';
import { Brief } from './brief.tsx';
import { PaneHeader } from './pane-header.tsx';

export function TopicPane({ topicId }: { topicId: number }) {
  const topic = useSuspenseQuery(topicQuery(topicId)).data;
  const board = useBoard(topic.boardId);
  const navigate = useNavigate();
  const thread = { to: '/topics/$topicId', params: { topicId } } as const;
  useShortcut('o', () => navigate(thread));

  const actions = (
    <>
      <TopicActions topic={topic} />
      <ButtonLink {...thread} size="sm" icon={MessagesSquare}>
        <span className="max-sm:sr-only">{t('Open thread')}</span>
      </ButtonLink>
    </>
  );

  return (
    <>
      <PaneHeader title={topic.title} actions={actions}>
        <span role="status" className="flex">
          <StatusBadge status={topic.status} hasPlan={topic.planPostId !== null} />
        </span>
        <BoardLink board={board} />
        <span>#{topic.id}</span>
        <PersonLink username={topic.authorName} />
      </PaneHeader>
      <TopicView topic={topic} board={board} posts={Brief} />
    </>
  );
}

import { useSuspenseQuery } from '@tanstack/react-query';
import { useParams } from '@tanstack/react-router';
import { useBoard } from '../boards/board.ts';
import { BoardLink } from '../boards/board-link.tsx';
import { StatusBadge } from '../topics/status.tsx';
import { Page } from '../ui/page.tsx';
import { Details } from './details.tsx';
import { Stepper } from './stepper.tsx';
import { Timeline } from './timeline/timeline.tsx';
import { topicQuery } from './topic.ts';
import { TopicActions } from './topic-actions.tsx';
import { TopicView } from './topic-view.tsx';

export function ThreadPage() {
  const { topicId } = useParams({ from: '/app/topics/$topicId' });
  const topic = useSuspenseQuery(topicQuery(topicId)).data;
  const board = useBoard(topic.boardId);

  return (
    <Page
      title={topic.title}
      parent={<BoardLink board={board} />}
      badge={
        <span role="status" className="flex max-sm:sr-only">
          <StatusBadge status={topic.status} hasPlan={topic.planPostId !== null} />
        </span>
      }
      actions={<TopicActions topic={topic} />}
    >
      <div className="flex min-h-0 grow">
        <div className="flex min-w-0 grow flex-col">
          <Stepper topic={topic} />
          <TopicView topic={topic} board={board} posts={Timeline} />
        </div>
        <Details topic={topic} board={board} />
      </div>
    </Page>
  );
}

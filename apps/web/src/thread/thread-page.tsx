import { useSuspenseQuery } from '@tanstack/react-query';
import { useParams } from '@tanstack/react-router';
import { useRef, useState } from 'react';
import { useBoard } from '../boards/board.ts';
import { BoardLink } from '../boards/board-link.tsx';
import { StatusBadge } from '../topics/status.tsx';
import { Page } from '../ui/page.tsx';
import { Activity } from './activity.tsx';
import { Composer } from './composer.tsx';
import { Decision } from './decision/decision.tsx';
import { PlanDialog } from './decision/plan-dialog.tsx';
import { Details } from './details.tsx';
import { Stepper } from './stepper.tsx';
import { Timeline, type TimelineHandle } from './timeline/timeline.tsx';
import { topicQuery } from './topic.ts';
import { TopicActions } from './topic-actions.tsx';

export function ThreadPage() {
  const { topicId } = useParams({ from: '/app/topics/$topicId' });
  const topic = useSuspenseQuery(topicQuery(topicId)).data;
  const board = useBoard(topic.boardId);

  const timeline = useRef<TimelineHandle>(null);
  const [seenPostId, setSeenPostId] = useState(0);
  const [planInDialog, setPlanInDialog] = useState<number>();

  function showPlan(postId: number) {
    if (!timeline.current?.showPost(postId)) setPlanInDialog(postId);
  }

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
          <Timeline ref={timeline} topic={topic} seenPostId={seenPostId} onSeen={setSeenPostId} />
          <div className="max-h-[65%] shrink-0 overflow-y-auto">
            <div className="mx-auto flex max-w-3xl flex-col gap-2 px-3 pt-1 pb-3 md:px-5 md:pb-4">
              <Activity topic={topic} board={board} />
              <Decision topic={topic} seenPostId={seenPostId} onShowPlan={showPlan} />
              <Composer topic={topic} onSent={(postId) => timeline.current?.showPost(postId)} />
            </div>
          </div>
        </div>
        <Details topic={topic} board={board} />
      </div>
      {planInDialog && (
        <PlanDialog topicId={topicId} postId={planInDialog} onClose={() => setPlanInDialog(undefined)} />
      )}
    </Page>
  );
}

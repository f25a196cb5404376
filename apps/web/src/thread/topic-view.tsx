import { type ComponentType, type Ref, useMemo, useRef, useState } from 'react';
import type { Board } from '../boards/board.ts';
import { DecisionDock } from '../decision/decision-card.tsx';
import { Activity } from './activity.tsx';
import { Composer, type ComposerHandle } from './composer.tsx';
import { ConversationContext } from './conversation.ts';
import { Decision } from './decision/decision.tsx';
import { LinkedPost } from './linked-post.tsx';
import { PostDialog } from './post-dialog.tsx';
import type { Post } from './posts.ts';
import { allows, earlierPlanOf, type Topic } from './topic.ts';
import { type Reading, useReading } from './use-reading.ts';

export type PostsHandle = {
  /** Scrolls to the first post with at least this id. Answers false if that one is not among those shown. */
  showPost: (postId: number) => boolean;
  /** Scrolls to the first post that has not been on screen. */
  readOn: () => void;
};
export type PostsProps = { ref: Ref<PostsHandle>; topic: Topic; reading: Reading };

type Props = { topic: Topic; board: Board; posts: ComponentType<PostsProps> };

/** Some of a topic's posts, and under them all that a person can do about it. */
export function TopicView({ topic, board, posts: Posts }: Props) {
  const posts = useRef<PostsHandle>(null);
  const composer = useRef<ComposerHandle>(null);
  const reading = useReading(topic);
  const [hasUnsentReply, setHasUnsentReply] = useState(false);
  const [inDialog, setInDialog] = useState<Post | number>();

  const { id: topicId, planPostId } = topic;
  const earlierPlanId = earlierPlanOf(topic);
  const mayPost = allows(topic, 'post');
  const conversation = useMemo(() => {
    function quote(lines: string[]) {
      setInDialog(undefined);
      composer.current?.quote(lines);
    }
    return { topicId, planPostId, earlierPlanId, quote: mayPost ? quote : undefined };
  }, [topicId, planPostId, earlierPlanId, mayPost]);

  function show(post: Post | number) {
    if (!posts.current?.showPost(typeof post === 'number' ? post : post.id)) setInDialog(post);
  }

  return (
    <ConversationContext value={conversation}>
      <Posts ref={posts} topic={topic} reading={reading} />
      <DecisionDock>
        <Activity topic={topic} board={board} />
        <Decision
          topic={topic}
          reading={reading}
          hasUnsentReply={hasUnsentReply}
          onShow={show}
          onReadOn={() => posts.current?.readOn()}
        />
        <Composer
          ref={composer}
          topic={topic}
          onDrafting={setHasUnsentReply}
          onSent={(postId) => posts.current?.showPost(postId)}
        />
      </DecisionDock>
      {inDialog && <PostDialog post={inDialog} onSeen={reading.onSeen} onClose={() => setInDialog(undefined)} />}
      <LinkedPost posts={posts} onSeen={reading.onSeen} />
    </ConversationContext>
  );
}

import type { Person } from '../audit.ts';
import { authorize } from '../board/roles.ts';
import type { Command } from '../decide.ts';
import type { Draft } from '../draft.ts';
import { addPersonPost } from './post-message.ts';
import type { Topic } from './topic.ts';
import { statusAfter } from './transitions.ts';

export const openTopic = ({ by, title, content }: { by: Person; title: string; content: string }): Command<number> => ({
  needs: { personId: by.id, newIds: ['topic', 'post', 'task'] },
  apply(draft) {
    authorize(draft, by, 'post');
    const topicId = addTopic(draft, by, title, 'open').id;
    draft.audit(by, 'topic.opened', { topicId, detail: { title } });
    addPersonPost(draft, { by, topicId, content, quiet: false });
    return topicId;
  },
});

/** The caller adds the first post. */
export function addTopic(draft: Draft, by: Person, title: string, event: 'open' | 'rollBack'): Topic {
  return draft.topics.put({
    id: draft.given.nextId('topic'),
    boardId: draft.board.id,
    title,
    authorId: by.id,
    status: statusAfter(null, event),
    closedFrom: null,
    planPostId: null,
    releaseId: null,
    lastPostId: 0,
    createdAt: draft.now,
    movedAt: draft.now,
    updatedAt: draft.now,
  });
}

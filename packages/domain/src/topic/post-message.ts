import { may } from '../board/roles.ts';
import type { Command } from '../decide.ts';
import type { Draft } from '../draft.ts';
import { askForReply } from '../task/replies.ts';
import { needsOf, type OnTopic, topicFor } from './actions.ts';
import { addPost } from './post.ts';

interface PostMessage extends OnTopic {
  content: string;
  /** For people only: no worker is asked to answer. */
  quiet: boolean;
}

export const postMessage = (input: PostMessage): Command<number> => ({
  needs: needsOf(input),
  apply(draft) {
    topicFor(draft, input, 'post');
    const postId = addPersonPost(draft, input);
    draft.audit(input.by, 'topic.posted', { topicId: input.topicId, detail: { postId } });
    return postId;
  },
});

export function addPersonPost(draft: Draft, { by, topicId, content, quiet }: PostMessage): number {
  const canApprove = may(draft.members.get(by.id).role, by.via, 'approve');
  if (!quiet) askForReply(draft, topicId);
  return addPost(draft, topicId, {
    authorType: 'user',
    authorName: by.name,
    personId: by.id,
    content,
    quiet,
    canApprove,
  });
}

import type { Command } from '../decide.ts';
import { needsOf, type OnTopic, topicFor } from './actions.ts';
import { announce, plain } from './announce.ts';
import { stopWork } from './stop-topic.ts';
import { move } from './transitions.ts';

export const closeTopic = (input: OnTopic): Command => ({
  needs: needsOf(input),
  apply(draft) {
    const { id } = topicFor(draft, input, 'close');
    stopWork(draft, input);
    move(draft, id, 'close', { closedFrom: draft.topics.get(id).status });
    announce(draft, id, { by: input.by, event: 'closed', text: `${plain(input.by.name)} closed this topic.` });
  },
});

/** Restores the state that closing left. Nothing that was stopped starts again. */
export const reopenTopic = (input: OnTopic): Command => ({
  needs: needsOf(input),
  apply(draft) {
    const { id, closedFrom } = topicFor(draft, input, 'reopen');
    if (closedFrom === null) throw new Error(`Topic ${id} is closed, but from no state.`);
    draft.topics.patch(id, { status: closedFrom, closedFrom: null, movedAt: draft.now });
    announce(draft, id, { by: input.by, event: 'reopened', text: `${plain(input.by.name)} reopened this topic.` });
  },
});

import type { Person } from '../audit.ts';
import { authorize } from '../board/roles.ts';
import type { Command } from '../decide.ts';
import { refuse } from '../refusal.ts';
import { announce, plain } from '../topic/announce.ts';
import { slotHolder } from './slot.ts';

/** A person vouches that a deploy with no result is no longer running. */
export const freeDeploySlot = ({ by }: { by: Person }): Command => ({
  needs: { personId: by.id, deploys: 'reads' },
  apply(draft) {
    authorize(draft, by, 'approve');
    const task = slotHolder(draft) ?? refuse('wrong_state', 'The deploy slot is already free.');
    if (!task.outcomeUnknown) refuse('wrong_state', 'A deploy is running. Wait for it, or stop it first.');
    draft.tasks.patch(task.id, { holdsSlot: false });
    const text = `${plain(by.name)} freed the deploy slot, so the next deploy can start.`;
    announce(draft, task.topicId, { by, event: 'slot_freed', text, detail: { taskId: task.id } });
  },
});

import { type Actor, Caller, newMark, pause } from './caller.ts';
import { approve } from './reviewer.ts';
import type { Board, Team } from './team.ts';

/** A board's owner, who frees its deploy slot, rolls back, changes a role and revokes machines. */
export async function manage(actor: Actor, { owner, guest }: Team, { id: boardId }: Board): Promise<never> {
  const { random } = actor;
  const caller = new Caller(actor, owner);
  let rolledBackFrom: number | undefined;
  for (; ; await pause(actor, 200, 600)) {
    const { heldDeploy, live } = await caller.demand('board.get', { boardId });
    if (heldDeploy && random.percent(50)) await caller.click('board.freeDeploySlot', () => ({ boardId }));
    if (live && live.releaseId !== rolledBackFrom && random.percent(15)) {
      rolledBackFrom = live.releaseId;
      const { rollbackTarget } = await caller.demand('topic.get', { topicId: live.topicId });
      if (rollbackTarget) await caller.once('board.prepareRollback', { releaseId: rollbackTarget.releaseId });
    }
    if (random.percent(25)) {
      const role = random.pick(['approver', 'member'] as const);
      await caller.once('board.setRole', { boardId, personId: guest.id, role });
    }
    if (random.percent(8)) {
      const { items } = await caller.demand('worker.list', { boardId });
      const workerId = items.length > 0 ? random.pick(items).id : undefined;
      if (workerId) await caller.click('worker.revoke', () => ({ workerId }));
    }
  }
}

/** A script with the owner's API key. It may post, must never get to approve, and goes on after its key is revoked. */
export async function runScript(actor: Actor, { owner, boards }: Team): Promise<never> {
  const asOwner = new Caller(actor, owner);
  for (; ; await pause(actor, 500, 1500)) {
    const { answer: made } = await asOwner.once('apiKey.create', { name: newMark() });
    if (!made) continue;
    const headers = { authorization: `Bearer ${made.key}` };
    const script = new Caller(actor, { by: { kind: 'apiKey', id: owner.id, token: made.key }, headers });
    const boardId = actor.random.pick(boards).id;

    const { items } = await script.demand('topic.list', { boardId, stages: ['plan_ready', 'dev_done'], limit: 2 });
    for (const { id: topicId } of items) {
      await approve(actor, script, await script.demand('topic.get', { topicId }));
      await script.once('topic.post', { topicId, content: newMark(), quiet: true });
    }
    await asOwner.untilTold('apiKey.revoke', { apiKeyId: made.id });
    await Promise.all([1, 2].map(() => script.once('topic.list', { boardId })));
  }
}

import { refuse } from '@holdpoint/domain';
import type { Store } from '@holdpoint/store';

export const MOST = { apiKeys: 100, boards: 1000, projects: 10_000, machines: 10_000 };

const FULL = {
  apiKeys: `You have ${MOST.apiKeys} API keys, which is the most. Revoke one first.`,
  boards: `You own ${MOST.boards} boards, which is the most. Use one of them, or hand one over.`,
  projects: `You have ${MOST.projects} projects, which is the most. Change one of them instead.`,
  machines: `This board has ${MOST.machines} machines, which is the most. Revoke one first.`,
};

/** These keep lists readable in one query, and guard no rule. So they take no lock, and calls at the same moment can all pass. */
export async function demandRoom(store: Store, things: keyof typeof MOST, holderId: number): Promise<void> {
  if ((await store.countMade(things, holderId)) >= MOST[things]) refuse('wrong_state', FULL[things]);
}

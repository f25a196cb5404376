import { code } from '../markdown.ts';
import type { Repository, Tips } from './repository.ts';

/**
 * What new work starts from: the tip, with `promote_to` merged in.
 * Never as a fast-forward, so that the branch's first parents stay its own work, which is what a rollback reverts.
 */
export async function nextBase(repository: Repository, { tip, main }: Tips) {
  if (!main || (await repository.contains(tip, main))) return { base: tip, conflicts: [] };
  const { tree, conflicts } = await repository.merge(tip, main);
  if (conflicts.length > 0) return { base: tip, conflicts };
  const message = `Merge ${repository.promoteTo} into ${repository.branch}`;
  return { base: await repository.commit(tree, [tip, main], message), conflicts };
}

export function howToMerge({ promoteTo, branch }: Repository): string {
  return `Merge ${code(`${promoteTo}`)} into ${code(branch)} by hand and push that.`;
}

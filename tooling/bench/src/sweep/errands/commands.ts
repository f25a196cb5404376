import { join } from 'node:path';
import type { Errand } from '../site.ts';

export const runTopicCommands: Errand = async ({ holdpoint, boardId, topicId }) => {
  const onBoard = ['--board', String(boardId)];
  await holdpoint('topic', 'list', ...onBoard);
  await holdpoint('topic', 'show', String(topicId), '--last', '20');
  const { text: link } = await holdpoint('topic', 'new', 'Blue buttons', 'Make them blue.', ...onBoard);
  await holdpoint('topic', 'post', link, 'A dark blue.');
};

/** Of someone who has done nothing, so that any difference comes from other people's rows. */
export const runUserCommands: Errand = async ({ holdpoint, untimed, product: { folder, sql } }, round) => {
  const [username, email] = [`hire${round}`, `hire${round}@example.com`];
  await holdpoint('user', 'add', '--email', email, '--username', username, '--password-stdin');
  await holdpoint('user', 'reset-password', '--email', email);
  await untimed(() => sql`update person set two_factor_enabled = true where email = ${email}`);
  await holdpoint('user', 'disable-two-factor', '--email', email);
  await holdpoint('user', 'export', '--email', email, '--out', join(folder, `${username}.json`));
  await holdpoint('user', 'delete', '--email', email, '--yes');
};

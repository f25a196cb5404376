import type { Connection } from './connect.ts';
import { Failure } from './failure.ts';

export async function findBoard({ api }: Connection, flag: string | undefined): Promise<number> {
  const wanted = (flag ?? process.env.HOLDPOINT_BOARD ?? '').trim();
  if (/^\d{1,15}$/.test(wanted)) return Number(wanted);
  const { items } = await api.board.list.query();
  const plain = (name: string) => name.normalize().toLowerCase();
  const [board, ...others] = items.filter(({ name }) => !wanted || plain(name) === plain(wanted));
  if (board && others.length === 0) return board.id;
  if (items.length === 0) throw new Failure('refused', 'You are on no board. Ask an owner to add you to theirs.');
  const choices = items.map(({ id, name }) => `\n  ${id}  ${name}`).join('');
  throw new Failure('usage', `Name one of your boards with --board:${choices}`);
}

/** `12`, `#12`, or the link that `new` prints. */
export function readTopicId({ origin }: Connection, given: string): number {
  const [, linked, id] = /^(?:#|(https?:\/\/[^/]+)\/topics\/)?(\d{1,15})\/?(?:[?#].*)?$/.exec(given.trim()) ?? [];
  if (!id) throw new Failure('usage', "Give the topic's number, or its link.");
  // The same number is another topic there, and a link does not choose where the key goes.
  if (linked && linked !== origin)
    throw new Failure(
      'usage',
      `That link is to ${linked}, not ${origin}. Name its server with --url or HOLDPOINT_URL.`,
    );
  return Number(id);
}

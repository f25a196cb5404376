import { EXAMPLE, library } from '@holdpoint/mml';
import { z } from 'zod';
import { mml } from '../fields.ts';
import { verdictOn } from '../project/verdict.ts';
import { readAction } from './action.ts';
import { paging, spellPage } from './paging.ts';

export const libraryList = readAction({
  name: 'library.list',
  aliases: ['list_library'],
  scope: 'read_library',
  description: 'The boards and modules that MML can name, each with its `key`, settings and an example.',
  input: paging,
  example: {},
  async read(_context, { limit, cursor }) {
    const [all, start] = [library(), cursor ?? 0];
    const end = start + limit;
    return spellPage({ items: all.slice(start, end), nextCursor: end < all.length ? end : null }, (item) => item);
  },
});

export const mmlCheck = readAction({
  name: 'mml.check',
  method: 'POST',
  scope: 'read_library',
  description: 'Checks MML and stores nothing. It costs a read, so use it before you spend a request on a draft.',
  input: z.object({ raw_mml: mml }),
  example: { raw_mml: EXAMPLE },
  async read({ charge }, { raw_mml }) {
    await charge();
    return verdictOn(raw_mml);
  },
});

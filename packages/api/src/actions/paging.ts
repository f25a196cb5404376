import type { Page } from '@holdpoint/store';
import { z } from 'zod';
import { id, whole } from '../adapter/loose-fields.ts';

export const paging = z.object({
  limit: whole({ min: 1, max: 200 })
    .nullish()
    .transform((limit) => limit ?? 50)
    .meta({ description: 'Default 50.' }),
  cursor: id.nullish().meta({ description: 'The `next_cursor` of the page before.' }),
});

export function spellPage<Item>({ items, nextCursor }: Page<Item>, spell: (item: Item) => object) {
  return { items: items.map(spell), next_cursor: nextCursor === null ? null : String(nextCursor) };
}

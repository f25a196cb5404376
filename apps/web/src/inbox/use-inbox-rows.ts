import { useState } from 'react';
import type { InboxItem } from './inbox-query.ts';
import { keyOf, selectionOf } from './selection.ts';

export type InboxEntry = { key: string; item: InboxItem; isDecided: boolean };

/** One row for each thing. The open one keeps its place once it is decided, so that no other slides into it. */
export function useInboxRows(items: InboxItem[], openKey: string): InboxEntry[] {
  const rows = items
    .map((item) => ({ key: keyOf(selectionOf(item)), item, isDecided: false }))
    .filter((row, index, all) => all.findIndex(({ key }) => key === row.key) === index);
  const open = rows.find(({ key }) => key === openKey);

  const [remembered, remember] = useState(open);
  if (open && open.item !== remembered?.item) remember(open);

  if (open || !remembered || remembered.key !== openKey) return rows;
  return [...rows, { ...remembered, isDecided: true }].sort((a, b) => a.item.since.localeCompare(b.item.since));
}

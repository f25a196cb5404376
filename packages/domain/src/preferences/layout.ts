/** What a person can arrange, in the order that it has at first. Agents read these keys and titles. */
export const PARTS = {
  tabs: {
    inbox: 'Inbox',
    boards: 'Boards',
    projects: 'Projects',
    library: 'Library',
    ai_pet: 'AI agent',
    settings: 'Settings',
  },
  sidebars: { wiring: 'Wiring', builds: 'Builds', revisions: 'Revisions', serial: 'Serial console' },
  widgets: { recent_builds: 'Recent builds', flux: 'Flux balance', quotas: 'Agent quotas' },
};

export type PartKind = keyof typeof PARTS;
export type PartKey<Kind extends PartKind> = keyof (typeof PARTS)[Kind] & string;

export interface Placement<Key extends string = string> {
  key: Key;
  enabled: boolean;
  pinned: boolean;
}

export function keysOf<Kind extends PartKind>(kind: Kind): PartKey<Kind>[] {
  return Object.keys(PARTS[kind]) as PartKey<Kind>[];
}

/** Settings is the way to bring back everything else. */
export function mayHide(key: string): boolean {
  return key !== 'settings';
}

/**
 * Every part of a kind, once, the pinned first. What was saved may come from a version with other parts:
 * those that are gone are left out, and new ones go last. Widgets start switched off.
 */
export function arrange<Kind extends PartKind>(
  kind: Kind,
  saved: readonly Placement[] = [],
): Placement<PartKey<Kind>>[] {
  const order = [...saved.map(({ key }) => key), ...keysOf(kind)];
  return keysOf(kind)
    .map((key) => {
      const { enabled = kind !== 'widgets', pinned = false } = saved.find((each) => each.key === key) ?? {};
      return { key, enabled: enabled || !mayHide(key), pinned };
    })
    .sort((a, b) => Number(b.pinned) - Number(a.pinned) || order.indexOf(a.key) - order.indexOf(b.key));
}

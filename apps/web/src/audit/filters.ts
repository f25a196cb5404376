const GROUPS = ['decisions', 'topics', 'tasks', 'machines', 'settings'] as const;
export type Group = (typeof GROUPS)[number];

/** As the address holds them. `from` and `to` are days of the reader's own calendar, and both count. */
export type Filters = { group?: Group; actor?: string; topic?: number; from?: string; to?: string };

function dayOf(value: unknown): string | undefined {
  const day = /^2\d{3}-\d\d-\d\d$/.exec(String(value))?.[0];
  return day && !Number.isNaN(Date.parse(day)) ? day : undefined;
}

export function readFilters({ group, actor, topic, from, to }: Record<string, unknown>): Filters {
  return {
    group: GROUPS.find((known) => known === group),
    actor:
      String(actor ?? '')
        .trim()
        .slice(0, 100) || undefined,
    topic: Number(/^\s*#?(\d{1,15})\s*$/.exec(String(topic))?.[1]) || undefined,
    from: dayOf(from),
    to: dayOf(to),
  };
}

/** The same, as `board.listEvents` and the export take them. */
export function toInput({ group, actor, topic, from, to }: Filters) {
  const instant = (day: string | undefined, time: string) => day && new Date(`${day}T${time}`).toISOString();
  return { group, actor, topicId: topic, from: instant(from, '00:00'), until: instant(to, '24:00') };
}

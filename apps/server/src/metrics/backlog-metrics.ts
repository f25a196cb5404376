import { setTimeout as sleep } from 'node:timers/promises';
import { TASK_KINDS } from '@holdpoint/domain';
import type { Backlog, Store } from '@holdpoint/store';
import { Gauge, type Registry } from 'prom-client';

/** Well within Prometheus's ten seconds, so that a scrape during an outage still tells of the rest. */
const PATIENCE_MS = 3000;

const LINES: Record<Backlog['line'], { name: string; what: string; kinds: readonly string[]; states: string[] }> = {
  task: { name: 'tasks', what: 'Live tasks', kinds: TASK_KINDS, states: ['queued', 'running'] },
  decision: {
    name: 'decisions',
    what: 'Decisions that wait for a person',
    kinds: ['plan', 'deploy', 'failure', 'machine', 'request'],
    states: ['waiting'],
  },
  build: { name: 'builds', what: 'Unfinished builds', kinds: ['firmware'], states: ['queued', 'running'] },
  delivery: { name: 'deliveries', what: 'Unsent notifications', kinds: ['mail', 'webhook'], states: ['due', 'later'] },
  audit: { name: 'audit_events', what: 'Audit events that no seal covers yet', kinds: ['event'], states: ['unsealed'] },
};

/** Gives the function that reads them anew. While the database is away they are absent, since 0 would be a lie. */
export function backlogMetrics(registry: Registry, store: Store): () => Promise<void> {
  const gauge = (name: string, help: string, labelNames: string[] = []) =>
    new Gauge({ name: `holdpoint_${name}`, help, labelNames, registers: [registry] });
  const isUp = gauge('database_up', '1 if the database answered this scrape in time.');
  const gauges = Object.entries(LINES).map(([line, { name, what, kinds, states }]) => ({
    line,
    series: kinds.flatMap((kind) => states.map((state) => ({ kind, state }))),
    count: gauge(name, `${what}, in the whole database.`, ['kind', 'state']),
    age: gauge(`${name}_oldest_seconds`, `${what}: the age of the oldest, or 0.`, ['kind', 'state']),
  }));

  return async () => {
    const rows = await Promise.race([
      store.measureBacklog().catch(() => null),
      sleep(PATIENCE_MS, null, { ref: false }),
    ]);
    isUp.set(rows ? 1 : 0);
    for (const { line, series, count, age } of gauges) {
      count.reset();
      age.reset();
      for (const labels of rows ? series : []) {
        const row = rows?.find((one) => one.line === line && one.kind === labels.kind && one.state === labels.state);
        count.set(labels, row?.count ?? 0);
        age.set(labels, row?.oldestSeconds ?? 0);
      }
    }
  };
}

import type { Services } from '@holdpoint/api';
import { Gauge, Registry } from 'prom-client';
import { backlogMetrics } from './backlog-metrics.ts';
import { processMetrics } from './process-metrics.ts';
import { requestMetrics } from './request-metrics.ts';

export function createMetrics({ store, closing, settings: { version } }: Services) {
  const registry = new Registry();
  const help = 'Always 1, with the version as a label.';
  new Gauge({ name: 'holdpoint_build_info', help, labelNames: ['version'], registers: [registry] }).set({ version }, 1);
  processMetrics(registry, closing);
  const readBacklog = backlogMetrics(registry, store);
  return {
    requests: requestMetrics(registry),
    contentType: registry.contentType,
    scrape: () => readBacklog().then(() => registry.metrics()),
  };
}

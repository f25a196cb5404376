import { Counter, Gauge, Histogram, type Registry } from 'prom-client';

/** The last two set long polls and streams apart. */
const BUCKETS = [0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5, 60];

export type RequestMetrics = ReturnType<typeof requestMetrics>;

export function requestMetrics(registry: Registry) {
  const registers = [registry];
  const requests = new Counter({
    name: 'holdpoint_http_requests_total',
    help: 'Requests that have ended. Status 499 is a caller that hung up first.',
    labelNames: ['route', 'status'],
    registers,
  });
  const durations = new Histogram({
    name: 'holdpoint_http_request_duration_seconds',
    help: 'From the headers of a request to the end of its answer, the wait of a long poll included.',
    labelNames: ['route'],
    buckets: BUCKETS,
    registers,
  });
  const open = new Map<string, number>();
  new Gauge({
    name: 'holdpoint_http_requests_open',
    help: 'Requests under way, long polls and streams among them.',
    labelNames: ['route'],
    registers,
    collect() {
      for (const [route, count] of open) this.set({ route }, count);
    },
  });

  return {
    begin(route: string): void {
      open.set(route, (open.get(route) ?? 0) + 1);
    },
    end(route: string, status: number, seconds: number): void {
      open.set(route, (open.get(route) ?? 1) - 1);
      requests.inc({ route, status });
      durations.observe({ route }, seconds);
    },
  };
}

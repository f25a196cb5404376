import { monitorEventLoopDelay } from 'node:perf_hooks';
import { Counter, Gauge, type Registry } from 'prom-client';

const SAMPLE_MS = 20;

/** prom-client's defaults cannot be stopped, watch every garbage collection, and have names that promtool refuses. */
export function processMetrics(registry: Registry, closing: AbortSignal): void {
  const registers = [registry];
  const gauge = (name: string, help: string, read: () => number) =>
    new Gauge({
      name,
      help,
      registers,
      collect() {
        this.set(read());
      },
    });
  const counter = (name: string, help: string, read: () => number) =>
    new Counter({
      name,
      help,
      registers,
      collect() {
        this.reset();
        this.inc(read());
      },
    });

  gauge('process_start_time_seconds', 'When the server started, in Unix time.', () => performance.timeOrigin / 1000);
  gauge('process_resident_memory_bytes', 'Memory in use.', () => process.memoryUsage.rss());
  gauge('nodejs_heap_size_used_bytes', "JavaScript's share of that.", () => process.memoryUsage().heapUsed);
  counter('process_cpu_seconds_total', 'CPU time, user and system.', () => {
    const { user, system } = process.cpuUsage();
    return (user + system) / 1e6;
  });
  counter(
    'nodejs_eventloop_busy_seconds_total',
    'Time in which the event loop was not idle. At a rate of 1, the server is full.',
    () => performance.eventLoopUtilization().active / 1000,
  );

  const delay = monitorEventLoopDelay({ resolution: SAMPLE_MS });
  delay.enable();
  closing.addEventListener('abort', () => delay.disable());
  gauge('nodejs_eventloop_delay_max_seconds', 'The longest stall of the event loop since the last scrape.', () => {
    const longestMs = delay.max / 1e6 - SAMPLE_MS;
    delay.reset();
    return Math.max(longestMs, 0) / 1000;
  });
}

const MIB = 1024 * 1024;

/** What one server takes on. Shares are counted by network, but for waits, which are counted by caller. */
export const GATE_LIMITS = {
  /** The request line and all headers together. */
  headerBytes: 16 * 1024,
  headerMs: 15_000,
  /** Until the last byte of the body. */
  requestMs: 60_000,
  /** With no byte either way. A long poll is silent for 50 s. */
  silenceMs: 120_000,
  connectionsPerNetwork: 16_384,
  working: { each: 256, all: 512 },
  queued: 8192,
  /** Overload is timed in ticks, so that time in which the process did not run, asleep or starved, counts as one. */
  tickMs: 1000,
  /** Bodies up to this size are not counted. */
  smallBodyBytes: 16 * 1024,
  bodyBytes: { each: 32 * MIB, all: 64 * MIB, assured: MIB / 2 },
  waits: {
    worker: { each: 8192, all: 16_384, assured: 4 },
    person: { each: 2048, all: 8192, assured: 4 },
    agent: { each: 256, all: 4096, assured: 4 },
  },
  wrongCredentialsPerMinute: 600,
};

export type GateLimits = typeof GATE_LIMITS;

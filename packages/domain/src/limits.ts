/** The numbers that the rules, the schemas and the manual agree on. */
export const LIMITS = {
  contentBytes: 256 * 1024,
  bodyBytes: 2 * 1024 * 1024,
  titleLength: 200,
  nameLength: 100,
  noteLength: 10_000,
  clientIdLength: 200,
  waitSeconds: { min: 0, max: 50, default: 0 },
  tasksPerClaim: { min: 1, max: 32, default: 1 },
  leaseSeconds: { min: 2, max: 3600, default: 600 },
  attempts: 3,
  deployApprovalSeconds: 24 * 3600,
  pendingWorkerSeconds: 24 * 3600,
  pendingWorkers: 20,
  /** Longer than the longest wait of a claim, plus the time that contacts may go unrecorded. */
  onlineSeconds: 90,
  agentBodyBytes: 65_536,
  summaryLength: 2000,
  relayPasteBytes: 256 * 1024,
  pairingSeconds: 3600,
  pairingsPerMinute: 30,
  requestSeconds: 7 * 24 * 3600,
  /** Short, so that a build whose server was killed soon goes on elsewhere. */
  buildLeaseSeconds: 15,
  unfinishedBuilds: 5,
} as const;

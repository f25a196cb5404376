export const AI_LIMITS = {
  descriptionLength: 4000,
  repairs: 2,
  /** Of one answer, a model's reasoning included. Many models refuse a request for more. */
  answerTokens: 8192,
  /** Of one response as it is streamed, where each token comes in an envelope of some 300 bytes. */
  responseBytes: 8 * 1024 * 1024,
  /** For a generation with its repairs, unless the operator says otherwise. */
  seconds: 180,
  testSeconds: 30,
} as const;

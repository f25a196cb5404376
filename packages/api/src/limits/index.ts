export { forgetAttempts, spendAttempt } from './attempts.ts';
export { demandModestJson } from './json-shape.ts';
export { addressOf, networkOf } from './network.ts';
export { OVERLOADED } from './overloaded.ts';
export { Rate } from './rate.ts';
export { type ShareLimits, Shares } from './shares.ts';
export type { Visit } from './visit.ts';

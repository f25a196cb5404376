export { ProviderFailure, type Setting } from './failure.ts';
export { type Generated, generateMml, type Progress } from './generate-mml.ts';
export { AI_LIMITS } from './limits.ts';
export * as pasted from './pasted-settings.ts';
export type { Wish } from './prompt.ts';
export { type Endpoint, PROVIDER_NAMES, PROVIDERS, type Provider } from './providers.ts';
export { isLocal } from './route.ts';
export { testConnection } from './test-connection.ts';
export { expectedTokens, type Usage } from './usage.ts';

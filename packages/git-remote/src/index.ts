export { parseBranch } from './branch.ts';
export { InvalidRepository } from './invalid-repository.ts';
export { isLocal } from './locality.ts';
export { type Remote, readTip, type TipReading } from './read-tip.ts';
export { parseRepository, type Repository } from './repository.ts';
export { TipReader } from './tip-reader.ts';
export { checksUrl, commitUrl, compareUrl } from './web-pages.ts';

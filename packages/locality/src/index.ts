export { addressesOf, isLoopback, isPublic, looksPrivate, type Resolver } from './addresses.ts';
export { pinnedTo, type RouteProblem, routeTo } from './route.ts';

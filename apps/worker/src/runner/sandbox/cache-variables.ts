import type { Links } from './home.ts';

const PNPM_STORE = ['npm_config_store_dir', 'pnpm_config_store_dir'];

/**
 * These tools write their cache's path into the checkout, so they must not reach it by way of a home folder that is gone
 * by the next step. pnpm would also pass over a store that it cannot hard-link from, and make one in the checkout.
 */
const VARIABLES = new Map([
  ['.local/share/pnpm', PNPM_STORE],
  ['Library/pnpm', PNPM_STORE],
  ['.local/share/uv/python', ['UV_PYTHON_INSTALL_DIR']],
]);

export const cacheVariables = (caches: Links): Record<string, string> =>
  Object.fromEntries(caches.flatMap(([place, folder]) => (VARIABLES.get(place) ?? []).map((name) => [name, folder])));

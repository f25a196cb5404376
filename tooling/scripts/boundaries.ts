export interface Boundary {
  /** The workspace packages that its `src/` may import. */
  imports: string[];
  /** It may import those only with `import type`. */
  typesOnly?: true;
  /** No I/O, clock or randomness, and so no outside module either. */
  pure?: true;
}

/** Who may import whom. Tests and `tooling/` may import anything. */
export const BOUNDARIES: Record<string, Boundary> = {
  'packages/domain': { imports: [], pure: true },
  'packages/store': { imports: ['domain'] },
  'packages/git-remote': { imports: ['domain'] },
  'packages/api': { imports: ['domain', 'store', 'git-remote'] },
  'packages/client': { imports: ['api'], typesOnly: true },
  'packages/mai-client': { imports: [] },
  'apps/mai-api': { imports: ['api'] },
  'apps/server': { imports: ['domain', 'store', 'git-remote', 'api', 'client', 'mai-client', 'mai-api'] },
  'apps/web': { imports: ['client'] },
};

/** Outside modules that one package keeps to itself. */
export const OWNERS: Record<string, string> = { postgres: 'packages/store' };

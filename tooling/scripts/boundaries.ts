export interface Boundary {
  /** The workspace packages that its `src/` may import, or single entry points of them. */
  imports: string[];
  /** It may import those only with `import type`. */
  typesOnly?: true;
  /** No I/O, clock or randomness, and so no outside module either. */
  pure?: true;
}

/** Who may import whom. Tests and `tooling/` may import anything. */
export const BOUNDARIES: Record<string, Boundary> = {
  'packages/domain': { imports: [], pure: true },
  'packages/mml': { imports: [], pure: true },
  'packages/store': { imports: ['domain'] },
  'packages/locality': { imports: [] },
  'packages/git-remote': { imports: ['domain', 'locality'] },
  'packages/ai': { imports: ['mml', 'locality'] },
  'packages/firmware': { imports: ['domain', 'mml'] },
  'packages/notify': { imports: ['domain', 'locality'] },
  'packages/api': { imports: ['domain', 'mml', 'store', 'git-remote', 'firmware', 'notify', 'ai'] },
  'packages/client': { imports: ['api'], typesOnly: true },
  'packages/mai-client': { imports: [] },
  'packages/release': { imports: [] },
  'apps/mai-api': { imports: ['api'] },
  'apps/agent-api': { imports: ['api'] },
  'apps/mcp': { imports: ['api'] },
  'apps/server': {
    imports: [
      'domain',
      'mml',
      'store',
      'git-remote',
      'firmware',
      'ai',
      'api',
      'client',
      'mai-client',
      'release',
      'mai-api',
      'agent-api',
      'mcp',
    ],
  },
  'apps/worker': { imports: ['mai-client', 'release'] },
  'apps/web': { imports: ['client', 'mml', 'domain/reveal-hidden'] },
};

/** Outside modules that one package keeps to itself. */
export const OWNERS: Record<string, string> = { postgres: 'packages/store' };

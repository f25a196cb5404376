import { refuse } from '../refusal.ts';

/** What each scope lets an agent do, in the words that its owner is shown. */
export const SCOPE_MEANINGS = {
  read_context: 'See your user name, its own limits, your workspace layout and the log of your agents',
  read_projects: 'Read your projects and their MML',
  read_library: 'Read the catalog of boards and modules, and check MML',
  read_firmware: 'See your builds, with their sizes and checksums',
  create_project_draft: 'Ask you to create a project',
  request_validate: 'Ask you to validate a project',
  request_build: 'Ask you to build firmware',
  request_update: 'Ask you to change a project',
} as const;

export type Scope = keyof typeof SCOPE_MEANINGS;
export const SCOPES = Object.keys(SCOPE_MEANINGS) as Scope[];

/** Each once, in the usual order. */
export function tidyScopes(scopes: readonly Scope[]): Scope[] {
  return SCOPES.filter((scope) => scopes.includes(scope));
}

export function demandScope({ scopes }: { scopes: readonly Scope[] }, scope: Scope | null): void {
  if (scope === null || scopes.includes(scope)) return;
  refuse('scope_required', `This agent lacks the scope ${scope}. Only its owner can grant that, to a new agent.`);
}

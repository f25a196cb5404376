import type { Finding, Scope, Verdict } from '@holdpoint/domain';
import { check } from '@holdpoint/mml';

export function verdictOn(rawMml: string): Verdict {
  const { valid, diagnostics } = check(rawMml);
  return { valid, diagnostics };
}

/** Messages quote the text that was checked. An agent that may not read it learns only what is wrong, and where. */
export function shownTo(
  scopes: readonly Scope[],
  { rawMml }: { rawMml: string | null },
  diagnostics: Finding[],
): Finding[] {
  if (rawMml !== null || scopes.includes('read_projects')) return diagnostics;
  return diagnostics.map((finding) => ({
    ...finding,
    message: 'Only an agent with read_projects is told more.',
    fix: 'Ask your owner.',
  }));
}

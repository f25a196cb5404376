import type { Verdict } from '@holdpoint/domain';
import { check } from '@holdpoint/mml';

export function verdictOn(rawMml: string): Verdict {
  const { valid, diagnostics } = check(rawMml);
  return { valid, diagnostics };
}

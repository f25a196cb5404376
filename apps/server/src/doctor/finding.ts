import { OperatorError } from '@holdpoint/store';

/** A `problem` loses data or keeps Holdpoint from working. With a `warning` it works, but less well than it could. */
export type Finding =
  | { check: string; status: 'ok'; found: string }
  | { check: string; status: 'warning' | 'problem'; found: string; advice: string };

/** The three things that a check of this name can say. Bad news cannot be given without advice. */
export function findings(check: string) {
  const bad =
    (status: 'warning' | 'problem') =>
    (found: string, advice: string): Finding => ({ check, status, found, advice });
  return {
    ok: (found: string): Finding => ({ check, status: 'ok', found }),
    warning: bad('warning'),
    problem: bad('problem'),
  };
}

/** Holdpoint's errors for operators are one sentence, of what is wrong and then what to do. Anything else is a bug. */
export function problemOf(check: string, error: unknown): Finding {
  if (!(error instanceof OperatorError)) throw error;
  const [, found, first = '', rest] = /^(.*)(?::|, so) (.)(.*)$/s.exec(error.message) ?? [];
  return found
    ? findings(check).problem(`${found}.`, first.toUpperCase() + rest)
    : findings(check).problem('Holdpoint would not start.', error.message);
}

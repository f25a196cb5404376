import { checkApprovals } from './approvals.ts';
import { checkAudit } from './audit.ts';
import { checkBalances } from './balances.ts';
import { checkClaims } from './claims.ts';
import { checkDeploys } from './deploys.ts';
import type { Evidence } from './evidence.ts';
import { checkFailures } from './failures.ts';
import { checkQuotas } from './quotas.ts';
import { checkRevocations } from './revocations.ts';
import { checkWrites } from './writes.ts';

/** They share no code with the product's rules, so that a fault in those cannot hide itself. */
export const RULES = {
  writes: checkWrites,
  claims: checkClaims,
  approvals: checkApprovals,
  deploys: checkDeploys,
  quotas: checkQuotas,
  balances: checkBalances,
  audit: checkAudit,
  revocations: checkRevocations,
  failures: checkFailures,
};
export type Rule = keyof typeof RULES;

export interface Violation {
  rule: Rule | 'progress';
  message: string;
}

export function check(evidence: Evidence): Violation[] {
  return (Object.keys(RULES) as Rule[]).flatMap((rule) =>
    [...RULES[rule](evidence)].map((message) => ({ rule, message })),
  );
}

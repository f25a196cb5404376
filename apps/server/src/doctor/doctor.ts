import { printable } from '../cli/printable.ts';
import type { Flags } from '../config/config.ts';
import { examine } from './examine.ts';
import type { Finding } from './finding.ts';

const [STATUS_WIDTH, CHECK_WIDTH] = [9, 14];

export async function doctor({ json, ...flags }: Flags & { json: boolean }): Promise<void> {
  const findings = await examine(flags, process.env);
  const ok = findings.every(({ status }) => status !== 'problem');
  // Other programs' names and words are in it.
  console.log(json ? JSON.stringify({ ok, findings }) : printable(findings.map(toLines).join('\n')));
  if (!ok) process.exitCode = 1;
}

function toLines(finding: Finding): string {
  const line = finding.status.padEnd(STATUS_WIDTH) + finding.check.padEnd(CHECK_WIDTH) + finding.found;
  return finding.status === 'ok' ? line : `${line}\n${' '.repeat(STATUS_WIDTH + CHECK_WIDTH)}${finding.advice}`;
}

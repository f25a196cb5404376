import { printable } from '../cli/printable.ts';
import { version } from '../cli/version.ts';
import type { describeRunner } from './describe-runner.ts';
import { STAGING_BRANCH } from './staging-branch.ts';

interface Facts {
  url: string;
  address: string;
  runner: Awaited<ReturnType<typeof describeRunner>> & { notes: string[] };
  command: string;
  others: string[];
}

export function upBanner({ url, address, runner, command, others }: Facts): string {
  const landing = runner.promoteTo ? `, and lands on ${runner.promoteTo} when you approve its commit` : '';
  const rows = {
    Repository: address,
    Work: `waits on ${STAGING_BRANCH}${landing}`,
    Agent: `${runner.agent}, ${runner.isSandboxed ? 'in a' : 'with NO'} sandbox`,
    Setup: runner.setup.join('; '),
    Checks: runner.verify.join('; ') || 'none were found: add some to the config',
    Config: runner.configFile,
    Logs: `${command} logs`,
    'Also serving': others.join(', '),
  };
  const lines = Object.entries(rows).flatMap(([label, value]) => (value ? `  ${label.padEnd(14)}${value}` : []));
  const notes = runner.notes.map((note) => `\nNote: ${note}`).join('');
  return printable(['', `Holdpoint ${version} is running at ${url}`, ...lines, notes && `${notes}\n`].join('\n'));
}

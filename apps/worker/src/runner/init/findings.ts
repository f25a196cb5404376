import type { AgentChoice } from './choose-agent.ts';
import type { Proposal } from './propose.ts';
import { onlyIf } from './toolchains/toolchain.ts';

export interface Findings extends Proposal {
  /** Of the project, if there is one. */
  folder: string | undefined;
  repository: string | undefined;
  /** In the address that was given, before its host. */
  hadCredential: boolean;
  promoteTo: string | undefined;
  agent: AgentChoice;
}

const LABEL_WIDTH = 12;

export function describeFindings(findings: Findings): string {
  const { agent, folder, kinds, repository, promoteTo, setup, verify } = findings;
  const rows = {
    Agent: [agent.title],
    Repository: [repository ?? "the board's, whichever that is"],
    'Lands on': promoteTo ? [promoteTo] : [],
    Project: [folder ? `${kinds.join(', ') || 'of no known kind'}, as committed in ${folder}` : 'none here'],
    Setup: setup,
    Verify: verify,
  };
  const notes = [
    ...agent.notes,
    ...findings.notes,
    ...onlyIf(!folder, 'To have setup and verify proposed, run this in your repository or name it with --from.'),
    ...onlyIf(verify.length === 0, 'No check was found. Until you add a [[verify]] step, changes are pushed untested.'),
    ...onlyIf(
      findings.hadCredential,
      "The login in the repository's address is left out. Give it to Git's credential helper.",
    ),
    ...onlyIf(!repository, 'Set `repository` in the config, so that the server cannot point the runner at another.'),
  ];
  return [
    ...Object.entries(rows).flatMap(([label, values]) =>
      values.map((value, index) => (index === 0 ? label : '').padEnd(LABEL_WIDTH) + value),
    ),
    ...onlyIf(notes.length, '', ...notes.map((note) => `Note: ${note}`)),
  ].join('\n');
}

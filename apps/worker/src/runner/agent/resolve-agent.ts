import { homedir } from 'node:os';
import { join } from 'node:path';
import { Problem } from '../../problem.ts';
import type { Role, RunnerConfig } from '../config/schema.ts';
import { KNOWN_AGENTS } from './known-agents.ts';

export type Agent = ReturnType<typeof resolveAgent>;

/** The agent for a role: what is known of it, and what the config adds. */
export function resolveAgent(config: RunnerConfig, role: Role) {
  const table = config[role] ? role : 'agent';
  const given = config[table];
  const known = KNOWN_AGENTS.find(({ name }) => name === given?.name?.toLowerCase());
  const run = given?.command ?? known?.command;
  if (!given || !run || (given.name && !known)) {
    const names = KNOWN_AGENTS.map(({ name }) => name).join(', ');
    throw new Problem(`${table}: give it a name (${names}), or the command of any agent that speaks ACP`);
  }
  const inHome = (places: string[] = []) => places.map((place) => join(homedir(), place));
  return {
    known,
    run,
    model: given.model,
    login: [...inHome(known?.login), ...given.login],
    paths: inHome(known?.settings),
    env: { ...known?.env, ...given.env, HOLDPOINT_ROLE: role },
    pass_env: [...(known?.variables ?? []), ...given.pass_env],
  };
}

import { readFile, stat } from 'node:fs/promises';
import { parse, TomlError } from 'smol-toml';
import type { z } from 'zod';
import { EXIT, Problem, reasonOf } from '../../problem.ts';
import { resolveAgent } from '../agent/resolve-agent.ts';
import { ROLES, RunnerConfig } from './schema.ts';

export async function readRunnerConfig(path: string): Promise<RunnerConfig> {
  const text = await readFile(path, 'utf8').catch((error) => {
    const advice = error.code === 'ENOENT' ? 'Run `mai_node init` to write one.' : 'Run this as its owner.';
    throw new Problem(`Cannot read the runner's config, ${path} (${reasonOf(error)}). ${advice}`);
  });
  // Whoever can change it can run commands as this user, outside the sandbox.
  if ((await stat(path)).mode & 0o002) throw new Problem(`Anyone can change ${path}. Run \`chmod 600\` on it.`);
  return parseRunnerConfig(text, path);
}

/** Its errors name lines and keys, never values, which may be secret. */
export function parseRunnerConfig(text: string, path: string): RunnerConfig {
  const refuse = (faults: string[]) => new Problem([`${path} cannot be used:`, ...faults].join('\n  '), EXIT.usage);
  try {
    // In a command of several lines, the shell would take a carriage return for part of a word.
    const { data, error } = RunnerConfig.safeParse(parse(text.replace(/^\uFEFF|\r(?=\n)/g, '')));
    const faults = data ? contradictionsIn(data) : error.issues.map(describe);
    if (data && faults.length === 0) return data;
    throw refuse(faults);
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    throw refuse([`line ${error.line}, column ${error.column}: ${error.message.split('\n', 1)}`]);
  }
}

function describe(issue: z.core.$ZodIssue): string {
  const { message } = (issue.code === 'invalid_key' && issue.issues[0]) || issue;
  const place = issue.path.map((key) => (typeof key === 'number' ? `[${key + 1}]` : `.${String(key)}`)).join('');
  return place ? `${place.slice(1)}: ${message}` : message;
}

function contradictionsIn(config: RunnerConfig): string[] {
  const faults = new Set<string>();
  for (const role of ROLES) {
    try {
      resolveAgent(config, role);
    } catch (error) {
      faults.add(reasonOf(error));
    }
  }
  if (config.pull_request && !config.promote_to) faults.add('pull_request: it needs promote_to, the branch to land on');
  if (config.health.length > 0 && !canDeploy(config)) faults.add('health: it needs a deploy step or promote_to');
  if (/^\w+:\/\/[^/]*:[^/]*@|^https?:\/\/[^/]*@/.test(config.repository ?? ''))
    faults.add("repository: it holds a credential. Give that to Git's credential helper instead");
  return [...faults];
}

export const canDeploy = (config: RunnerConfig) => config.deploy.length > 0 || config.promote_to !== undefined;

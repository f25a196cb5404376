import * as z from 'zod';
import { branchName, duration, environment, path, pathInCheckout, pathInHome, text } from './fields.ts';

const agent = z.strictObject({
  /** One of the known agents, which brings its command and its login. */
  name: text.optional(),
  command: text.optional(),
  model: text.optional(),
  /** Files and folders that the agent alone sees, and may change. */
  login: z.array(path).default([]),
  ...environment,
});

const step = z.strictObject({ run: text, label: text.optional(), timeout: duration.optional(), ...environment });
const testMachineStep = step.extend({ paths: z.array(path).default([]) });

/** `[verify]` for one step is as good as `[[verify]]`. */
const listOf = <Step extends z.ZodType>(one: Step) =>
  z.preprocess((given) => (Array.isArray(given) ? given : [given]), z.array(one)).default([]);

const dollars = z.number().positive();

const limits = z.strictObject({
  reply_time: duration.prefault('10m'),
  develop_time: duration.prefault('1h'),
  step_time: duration.prefault('20m'),
  /** How long an agent may send nothing before it counts as hung. */
  silence: duration.prefault('10m'),
  /** How long a failing health check is tried again. */
  health_time: duration.prefault('1m'),
  reply_usd: dollars.default(2),
  develop_usd: dollars.default(15),
  /** How often failed checks and objections go back to the developer. */
  repairs: z.int().min(0).max(20).default(3),
  /** Of replies, and of developments. */
  at_once: z.int().min(1).max(32).default(2),
  /** After a provider's usage limit. */
  pause: duration.prefault('15m'),
  lease: duration.refine((length) => length >= 2000 && length <= 3_600_000, 'give 2s to 1h').prefault('2m'),
});

const pullRequest = z.strictObject({
  /** Without it: GH_TOKEN, GITHUB_TOKEN, or the login of `gh`. */
  token: text.optional(),
  /** Both follow from the repository's address, unless that is an alias. */
  api_url: z.url({ protocol: /^https?$/ }).optional(),
  repository: text.regex(/^[\w.-]+\/[\w.-]+$/, 'give it as owner/name').optional(),
  /** For required checks and reviews. */
  wait: duration.prefault('2h'),
});

/** `runner.toml`. Every later version must read what `init` has written. */
export const RunnerConfig = z.strictObject({
  format: z.literal(1, 'give the number 1; a higher one is for a newer mai_node').default(1),
  repository: text.optional(),
  promote_to: branchName.optional(),
  author: text
    .regex(/^[^<>\n]+<[^<>\s]+>$/, 'give it as Name <address>')
    .default('Holdpoint runner <runner@holdpoint.invalid>'),
  sandbox: z.enum(['auto', 'none']).default('auto'),
  /** For every role. A role's own table replaces it. */
  agent: agent.optional(),
  planner: agent.optional(),
  developer: agent.optional(),
  reviewer: agent.optional(),
  checkout: z
    .strictObject({
      copy: z.record(pathInCheckout, path).default({}),
      caches: z.array(pathInHome).default([]),
      visible: z.array(path).default([]),
      ...environment,
    })
    .prefault({}),
  setup: listOf(step),
  verify: listOf(step),
  teardown: listOf(step),
  test_machine: listOf(testMachineStep),
  deploy: listOf(step),
  health: listOf(step),
  /** With this table, `promote_to` is reached by a pull request instead of a push. */
  pull_request: pullRequest.optional(),
  limits: limits.prefault({}),
});

export type RunnerConfig = z.output<typeof RunnerConfig>;
export type Step = z.output<typeof step> & { paths?: string[] };
export type PullRequestConfig = z.output<typeof pullRequest>;
export type Environment = Pick<Step, 'env' | 'pass_env'>;

export const ROLES = ['planner', 'developer', 'reviewer'] as const;
export type Role = (typeof ROLES)[number];

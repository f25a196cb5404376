import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Step } from '../config/schema.ts';
import type { Site } from '../job.ts';
import { searchPath, variablesOf } from '../sandbox/environment.ts';
import { kill } from '../sandbox/process-tree.ts';
import type { StepResult } from '../steps/step-result.ts';

const TIME_TO_CLEAN_UP_MS = 10_000;

/**
 * Runs a deploy or health step as the user, with no sandbox. Only its own time limit ends it, and what it leaves running
 * stays. Its command and output name targets, so they go to the log alone.
 */
export async function runStep(
  { config, log, variables }: Site,
  cwd: string,
  step: Step,
  label: string,
): Promise<StepResult> {
  log.line(`$ ${step.run}`);
  const env = { ...process.env, PATH: searchPath(), ...variables, ...variablesOf(step) };
  const startedAt = performance.now();
  const child = spawn('/bin/sh', ['-ec', step.run], { cwd, env, stdio: ['ignore', log.fd, log.fd], detached: true });
  const signalAll = (signal: NodeJS.Signals) => child.pid && kill(-child.pid, signal);

  let timedOut = false;
  let timer = setTimeout(() => {
    timedOut = true;
    signalAll('SIGTERM');
    timer = setTimeout(signalAll, TIME_TO_CLEAN_UP_MS, 'SIGKILL');
  }, step.timeout ?? config.limits.step_time);
  const [exitCode] = await once(child, 'exit').finally(() => clearTimeout(timer));
  if (timedOut) signalAll('SIGKILL');
  log.line(timedOut ? 'It timed out.' : `Exit code ${exitCode}.`);
  return {
    label: step.label ?? label,
    exitCode: timedOut ? undefined : (exitCode ?? undefined),
    timedOut,
    ms: performance.now() - startedAt,
    output: '',
  };
}

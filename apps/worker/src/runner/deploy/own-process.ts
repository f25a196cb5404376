import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { json, text } from 'node:stream/consumers';
import type { Task } from '@holdpoint/mai-client';
import { carryOut } from '../carry-out.ts';
import type { RunnerConfig } from '../config/schema.ts';
import { type Places, placesOf } from '../places.ts';

interface Handover {
  task: Task;
  config: RunnerConfig;
  configFile: string;
}

/**
 * A deploy runs in a process of its own, which holds the lease and posts the result. So a runner that is stopped, killed
 * or updated does not cut it off halfway. Throws if that process dies.
 */
export async function deployApart(places: Places, config: RunnerConfig, task: Task): Promise<string> {
  // Updates remove old versions, and a runner may outlive its own.
  const folder = existsSync(__dirname) ? __dirname : places.layout.current;
  const child = spawn(process.execPath, [join(folder, 'main.cjs'), 'run', '--deploy'], {
    detached: true,
    stdio: ['pipe', 'pipe', 'ignore'],
  });
  const handover: Handover = { task, config, configFile: places.config };
  child.stdin.on('error', () => {}).end(JSON.stringify(handover));
  const [outcome, [exitCode]] = await Promise.all([text(child.stdout), once(child, 'exit')]);
  if (exitCode !== 0) throw new Error('its process died');
  return outcome;
}

/** That process. */
export async function deployHandedOver(): Promise<void> {
  const { task, config, configFile } = (await json(process.stdin)) as Handover;

  const stop = new AbortController().signal;
  process.stdout.write(await carryOut(task, { places: placesOf(configFile), config, stop, pause: () => 0 }));
}

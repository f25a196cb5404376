import { mkdtemp, realpath, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { Problem } from '../../problem.ts';
import type { RunnerConfig } from '../config/schema.ts';
import { bubblewrap } from './bubblewrap.ts';
import type { Confine } from './confinement.ts';
import { seatbelt } from './seatbelt.ts';

export function sandboxOf({ sandbox }: RunnerConfig): Confine {
  if (sandbox === 'none') return () => [];
  return process.platform === 'darwin' ? seatbelt : bubblewrap;
}

/** Tries the sandbox, and says which it is. */
export async function demandSandbox(config: RunnerConfig): Promise<string> {
  if (config.sandbox === 'none') return 'no sandbox: agents can do all that you can';
  const tmp = await realpath(await mkdtemp(join(tmpdir(), 'mai-')));
  const [program = '', ...args] = sandboxOf(config)({ cwd: tmp, tmp, readable: [], writable: [tmp], hidden: [] });
  const { failed, code, stderr } = await execa(program, [...args, '/bin/sh', '-c', ':'], { reject: false });
  await rm(tmp, { recursive: true });
  if (!failed) return process.platform === 'darwin' ? 'Seatbelt' : 'bubblewrap';

  const cause =
    code === 'ENOENT'
      ? 'bubblewrap is not installed. Install it, with `sudo apt-get install bubblewrap` or the like'
      : `it does not start here (${stderr.trim()}). A container, or AppArmor on Ubuntu, may forbid user namespaces`;
  throw new Problem(
    `There is no sandbox: ${cause}. To let agents do all that you can, put sandbox = "none" at the top of the config.`,
  );
}

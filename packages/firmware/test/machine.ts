import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';

/**
 * For one test, a machine with an empty home and only the named programs. So a developer's own PlatformIO, which
 * would start downloading, is never found.
 */
export function machineWith(...programs) {
  const root = mkdtempSync(join(tmpdir(), 'holdpoint-'));
  const [bin, home, temp] = ['bin', 'ana b', 'temp'].map((name) => join(root, name));
  for (const folder of [bin, home, temp]) mkdirSync(folder);
  for (const program of ['nice', ...programs])
    symlinkSync(
      execFileSync('/bin/sh', ['-c', `command -v ${program}`], { encoding: 'utf8' }).trim(),
      join(bin, program),
    );
  for (const [name, value] of Object.entries({ PATH: bin, HOME: home, TMPDIR: temp })) vi.stubEnv(name, value);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(root, { recursive: true, force: true });
  });
  const standIn = (name, script) =>
    writeFileSync(join(bin, name), `#!/bin/sh\nPATH=/usr/bin:/bin\n${script}\n`, { mode: 0o755 });
  return { root, home, temp, standIn };
}

export const on = (board, modules) => `PROJECT { name: Test }\nMCU { selected: ${board} }\n${modules}\n`;

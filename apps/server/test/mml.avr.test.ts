import { createHash } from 'node:crypto';
import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { EXAMPLE } from '@holdpoint/mml';
import { expect, test } from 'vitest';
// By path: the test kit depends on this package, and the workspace allows no cycle.
import { simulateUno } from '../../../tooling/test-kit/src/avr.ts';
import { holdpoint, scratch } from './command.ts';

test('mml build writes an image that blinks', async () => {
  const cwd = scratch();
  writeFileSync(join(cwd, 'blink.mml'), EXAMPLE);
  // Only these, so that a developer's PlatformIO does not start downloading.
  for (const program of ['nice', 'arduino-builder']) symlinkSync(join('/usr/bin', program), join(cwd, program));

  const result = await holdpoint(['mml', 'build', 'blink.mml', '--out', 'new/out'], { cwd, env: { PATH: cwd } });
  expect(result).toMatchObject({ exitCode: 0, stderr: '' });
  const hex = readFileSync(join(cwd, 'new/out/firmware.hex'));
  expect(result.stdout).toContain(createHash('sha256').update(hex).digest('hex'));

  const uno = simulateUno(hex);
  uno.run(600);
  expect(uno.changes(13).map(({ level }) => level)).toEqual(['low', 'high', 'low']);
});

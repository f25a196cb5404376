import { readdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { secretFingerprint } from '../../../packages/api/src/auth/vault.ts';
import { holdpoint, scratch, startServer } from './command.ts';

test('a rotation stops the running server, and one that was cut off is finished by the next start', async () => {
  const dataDir = scratch();
  const file = join(dataDir, 'secret');
  const secrets = () => readdirSync(dataDir).filter((name) => name.startsWith('secret'));
  const first = await startServer(dataDir);
  const before = readFileSync(file, 'utf8');

  const rotation = await holdpoint(['secret', 'rotate', '--data', dataDir]);
  const after = readFileSync(file, 'utf8').trim();
  expect(rotation).toMatchObject({ exitCode: 0, stdout: expect.stringContaining('sign in again') });
  expect(rotation.stdout + rotation.stderr).not.toContain(after);
  expect(after).not.toBe(before.trim());
  expect([secrets(), statSync(file).mode & 0o777]).toEqual([['secret'], 0o600]);
  expect(await first.child).toMatchObject({ exitCode: 1, stderr: expect.stringContaining('has been rotated') });

  // As a crash straight after the commit leaves it, beside what a crash before one would have left.
  renameSync(file, `${file}.${secretFingerprint(after).slice(0, 16)}`);
  writeFileSync(file, before);
  writeFileSync(`${file}.0123456789abcdef`, 'x'.repeat(64));
  const second = await startServer(dataDir, { env: { HOLDPOINT_DRAIN_SECONDS: '300' } });
  expect(readFileSync(file, 'utf8').trim()).toBe(after);

  second.child.kill('SIGTERM');
  await expect.poll(async () => (await fetch(`${second.url}/readyz`)).status, { timeout: 10_000 }).toBe(503);
  const flags = ['--json', '--data', dataDir, '--port', new URL(second.url).port];
  const { exitCode, stdout } = await holdpoint(['doctor', ...flags], { env: { HOLDPOINT_SECRET: before } });
  second.child.kill('SIGKILL');
  expect({ exitCode, ...JSON.parse(stdout) }).toMatchObject({
    exitCode: 1,
    ok: false,
    findings: expect.arrayContaining([
      expect.objectContaining({ check: 'durability', status: 'ok' }),
      expect.objectContaining({ check: 'secret', status: 'problem' }),
      expect.objectContaining({ check: 'server', found: expect.stringContaining('HTTP 503') }),
    ]),
  });
});

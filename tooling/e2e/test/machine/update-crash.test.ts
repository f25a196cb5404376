import { cpSync, lstatSync, readdirSync, readlinkSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { closing, test } from './fixtures.ts';
import { createMachine, eventually, succeeds } from './machine.ts';
import { release } from './releases.ts';

/** Kills the process in place of its nth call that can change the disk. A kill at a read leaves what one of these leaves. */
const killAt = (n) => `
  const fs = require('node:fs');
  let calls = 0;
  for (const api of [fs, fs.promises]) {
    for (const name of Object.keys(api).filter((name) => /^(mkdir|open|write|rename|symlink|rm|unlink|f?ch|f?utimes)/.test(name))) {
      const real = api[name];
      api[name] = (...args) => {
        const isRead = name.startsWith('open') && [undefined, 'r', 0].includes(args[1]);
        const isLog = [1, 2].includes(args[0]);
        if (!isRead && !isLog && ++calls === ${n}) process.kill(process.pid, 'SIGKILL');
        return real(...args);
      };
    }
  }`;

/** What a kill has left on disk, but for the random part of names. */
function remainsIn(home) {
  const entries = readdirSync(home, { recursive: true }).map((name) => {
    const { mode, size } = lstatSync(join(home, name));
    return [name.replace(/\.\w+\.draft/, '.draft'), mode, size];
  });
  return [readlinkSync(join(home, 'current')), ...entries.sort()].join();
}

/** Says so when the update has nothing left to do. */
const DONE = 'switched to 2.0.0';
const LANES = [1, 2, 3, 4, 5];

test('killed at any step of an update, the machine comes back and completes it', { timeout: 240_000 }, async ({
  mock,
  mirror,
  onTestFinished,
}) => {
  const machines = LANES.map(() => closing(createMachine(mirror), { onCleanup: onTestFinished }));
  // Two versions are there already, so that removing the oldest is among the steps.
  for (const version of ['0.9.0', '1.0.0']) {
    mock.release = release(version);
    await Promise.all(machines.map((machine) => succeeds(machine.setUp(mock))));
  }
  mock.release = release('2.0.0');
  const cameBackOn = [];
  const seen = new Set();
  let step = 0;

  async function killAtEachStep(machine) {
    const [home, saved] = [join(machine.prefix, 'opt/vooo-mai'), join(machine.folder, 'saved')];
    cpSync(home, saved, { recursive: true, verbatimSymlinks: true });
    for (;;) {
      const n = ++step;
      rmSync(home, { recursive: true });
      cpSync(saved, home, { recursive: true, verbatimSymlinks: true });
      const doomed = machine.spawnDaemon({ preload: killAt(n) });
      doomed.all.on('data', (text) => String(text).includes(DONE) && doomed.kill());
      const { signal, all } = await doomed;
      if (all.includes(DONE)) return;
      expect(signal, all).toBe('SIGKILL');
      // Several steps leave the same, and coming back takes seconds.
      const remains = remainsIn(home);
      if (seen.has(remains)) continue;
      seen.add(remains);

      const daemon = await machine.startDaemon();
      const [, version] = /mai_node (\S+) is listening/.exec(daemon.log());
      cameBackOn.push(version);
      if (version !== '2.0.0') await eventually(() => expect(daemon.log(), `step ${n}`).toContain(DONE));
      expect(await machine.status(), `step ${n}`).toMatchObject({ version: '2.0.0', state: 'approved' });
      expect(readlinkSync(join(home, 'current')), `step ${n}`).toContain('2.0.0');
      await daemon.stop();
    }
  }
  await Promise.all(machines.map(killAtEachStep));
  expect(seen.size).toBeGreaterThan(10);
  // Every step lies within the new version's trial.
  expect(new Set(cameBackOn)).toEqual(new Set(['1.0.0']));
});

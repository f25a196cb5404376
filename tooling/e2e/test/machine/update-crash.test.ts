import { cpSync, lstatSync, mkdirSync, readdirSync, readlinkSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { test } from './fixtures.ts';
import { eventually, succeeds } from './machine.ts';
import { release } from './releases.ts';

/**
 * Copies `home` before each call that can change the disk. The process is stopped meanwhile, with all its threads, so
 * a copy is what a kill in place of that call leaves. A kill at a read leaves what one of these leaves.
 */
const copyAtEachStep = (home, copies) => `
  const fs = require('node:fs');
  const { execFileSync } = require('node:child_process');
  const copy = 'kill -STOP $PPID; cp -pRP "$0" "$1"; status=$?; kill -CONT $PPID; exit $status';
  let calls = 0;
  for (const api of [fs, fs.promises]) {
    for (const name of Object.keys(api).filter((name) => /^(mkdir|open|write|rename|symlink|rm|unlink|f?ch|f?utimes)/.test(name))) {
      const real = api[name];
      api[name] = (...args) => {
        const isRead = name.startsWith('open') && [undefined, 'r', 0].includes(args[1]);
        const isLog = [1, 2].includes(args[0]);
        if (!isRead && !isLog) execFileSync('sh', ['-c', copy, '${home}', '${copies}/' + ++calls]);
        return real(...args);
      };
    }
  }`;

/** What a kill has left on disk, but for the random part of names. */
function remainsIn(home) {
  const entries = readdirSync(home, { recursive: true }).map((name) => {
    const { mode, size } = lstatSync(join(home, name));
    return { name: name.replace(/\.\w+\.draft/, '.draft'), mode, size };
  });
  return { current: readlinkSync(join(home, 'current')), entries };
}

/** One step for each thing that can be left. A bundle is written in dozens of pieces, and is empty, cut off or whole. */
function differingAmong(copies, steps) {
  const remains = steps.map((step) => ({ step, ...remainsIn(join(copies, step)) }));
  const all = remains.flatMap(({ entries }) => entries);
  const isGrowing = ({ name, size }) =>
    name.includes('.draft/') && size > 0 && all.some((other) => other.name === name && other.size > size);
  const describe = (entry) => [entry.name, entry.mode, isGrowing(entry) ? 'cut off' : entry.size];
  const byRemains = new Map(
    remains.map(({ step, current, entries }) => [[current, entries.map(describe).sort()].join(), step]),
  );
  return [...byRemains.values()];
}

/** Says so when the update has nothing left to do. */
const DONE = 'switched to 2.0.0';

test('killed at any step of an update, the machine comes back and completes it', { timeout: 240_000 }, async ({
  mock,
  machine,
}) => {
  // Two versions are there already, so that removing the oldest is among the steps.
  for (const version of ['0.9.0', '1.0.0']) {
    mock.release = release(version);
    await succeeds(machine.setUp(mock));
  }
  mock.release = release('2.0.0');
  const [home, copies] = [join(machine.prefix, 'opt/vooo-mai'), join(machine.folder, 'copies')];
  mkdirSync(copies);

  /** Ends with a kill, so that the next daemon also finds a dead socket in its way. */
  async function expectToComplete(daemon, step) {
    await eventually(() => expect(daemon.log(), step).toContain(DONE));
    expect(await machine.status(), step).toMatchObject({ version: '2.0.0', state: 'approved' });
    expect(readlinkSync(join(home, 'current')), step).toContain('2.0.0');
    await daemon.stop('SIGKILL');
  }

  const watched = await machine.startDaemon({ preload: copyAtEachStep(home, copies) });
  await eventually(() => expect(watched.log()).toContain(DONE), 120_000);
  const steps = readdirSync(copies);
  await expectToComplete(watched, 'uninterrupted');

  const differing = differingAmong(copies, steps);
  expect(differing.length).toBeGreaterThan(10);
  for (const step of differing) {
    rmSync(home, { recursive: true });
    cpSync(join(copies, step), home, { recursive: true, verbatimSymlinks: true });
    const daemon = await machine.startDaemon();
    // Every step lies within the new version's trial.
    expect(/mai_node (\S+) is listening/.exec(daemon.log())[1], `step ${step}`).toBe('1.0.0');
    await expectToComplete(daemon, `step ${step}`);
  }
});

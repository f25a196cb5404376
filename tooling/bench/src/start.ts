import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import { printTable, quantile } from './measure.ts';
import { type Product, startServer } from './product.ts';
import { judge } from './race/report.ts';
import { familyOf, megabytes } from './usage.ts';

const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
const STARTS = 5;
const IDLE_MS = 20_000;

/** The packed tarball, installed as a user would. Ready is when `/readyz` has answered, with the private cluster started too. */
export async function benchStart({ folder }: Product): Promise<void> {
  const prefix = join(folder, 'installed');
  const { stdout: tarball } = await execa('npm', ['pack', '--ignore-scripts', '--pack-destination', folder], {
    cwd: ROOT,
  });
  await execa('npm', [
    'install',
    '--global',
    '--offline',
    '--prefix',
    prefix,
    join(folder, String(tarball.split('\n').at(-1))),
  ]);
  const { stdout: kibibytes } = await execa('du', ['-sk', prefix]);

  async function start(data: string) {
    const begin = performance.now();
    const server = await startServer(join(folder, data), join(prefix, 'bin/holdpoint'));
    const { ok } = await fetch(`${server.url}/readyz`);
    if (!ok) throw new Error('The server said that it was running, but is not ready.');
    return { ...server, seconds: (performance.now() - begin) / 1000 };
  }

  const [first, again]: [number[], number[]] = [[], []];
  for (let round = 0; round < STARTS; round++) {
    for (const times of [first, again]) {
      const { seconds, stop } = await start(`data-${round}`);
      times.push(seconds);
      await stop();
    }
  }

  const { pid, stop } = await start('data-0');
  await sleep(IDLE_MS);
  const server = megabytes(pid);
  const database = familyOf(pid)
    .slice(1)
    .flatMap(familyOf)
    .reduce((sum, member) => sum + megabytes(member, 'Pss'), 0);
  await stop();

  const row = (name: string, value: number, unit: ' s' | ' MB', atMost?: number) => [
    name,
    value.toFixed(unit === ' s' ? 2 : 0) + unit,
    atMost ? judge(value, { atMost }, unit) : '',
  ];
  printTable(
    ['`holdpoint start`', 'Measured', 'Target'],
    [
      row('Ready, on an existing data folder (median)', quantile(again, 0.5), ' s', 1.5),
      row('Ready the first time, which makes the database (median)', quantile(first, 0.5), ' s', 1.5),
      row('The idle server, resident', server, ' MB', 150),
      row('Its idle PostgreSQL, proportional set', database, ' MB'),
      row('Installed', (Number.parseInt(kibibytes, 10) * 1024) / 1e6, ' MB', 100),
    ],
  );
}

import { delimiter, join } from 'node:path';
import { execa } from 'execa';
import { installLine } from './system-package.ts';
import { obtainChromium, obtainGit, obtainPostgres, obtainPs } from './test-programs.ts';
import { root } from './workspace.js';

const BROWSER_TESTS = '.browser.test.ts';
const isCi = !['', '0', 'false'].includes(process.env.CI ?? '');

function giveUp(name: string): never {
  console.error(`No test was run, because they need ${name}: run \`${installLine(name)}\` and try again.`);
  process.exit(1);
}

if (!(await obtainGit())) giveUp('git');
if (!(await obtainPs())) giveUp('procps');
const postgres = (await obtainPostgres()) ?? giveUp('postgresql');
const chromium = await obtainChromium();
if (!chromium && isCi) giveUp('chromium');

const flags = [
  ...(chromium ? [] : ['--exclude', `**/*${BROWSER_TESTS}`]),
  ...(isCi ? ['--reporter=default', `--reporter=${join(import.meta.dirname, 'no-skips-reporter.ts')}`] : []),
  ...process.argv.slice(2).filter((argument) => argument !== '--'),
];
const { exitCode = 1 } = await execa('vitest', ['run', ...flags], {
  cwd: root,
  // On PATH, every test's data folder finds the same PostgreSQL instead of installing its own.
  env: { HOLDPOINT_CHROMIUM: chromium, PATH: `${process.env.PATH}${delimiter}${postgres}` },
  stdio: 'inherit',
  reject: false,
});

if (!chromium) {
  const { stdout: skipped } = await execa('vitest', ['list', BROWSER_TESTS, '--filesOnly'], { cwd: root });
  console.error(`These tests were skipped, because they need Chromium:\n${skipped}`);
  console.error(`To include them, run \`${installLine('chromium')}\` or set HOLDPOINT_CHROMIUM to a browser's path.`);
}
process.exit(exitCode);

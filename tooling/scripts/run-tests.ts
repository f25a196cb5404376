import { delimiter, join } from 'node:path';
import { execa } from 'execa';
import { installLine } from './system-package.ts';
import {
  AVR_PACKAGES,
  obtainAvrCompiler,
  obtainChromium,
  obtainCurl,
  obtainGit,
  obtainOpenssl,
  obtainPostgres,
  obtainPs,
  obtainShellCheck,
  obtainThrowawayRoot,
  ROOT_PACKAGES,
} from './test-programs.ts';
import { root } from './workspace.js';

const isCi = !['', '0', 'false'].includes(process.env.CI ?? '');

const ROOT_NEED = 'root, a mount namespace, systemd-analyze and strace';
const ROOT_REMEDY = `run \`${installLine(ROOT_PACKAGES)}\`, then the tests as root on Linux, where \`unshare --mount\` works`;

function giveUp(name: string, remedy = `run \`${installLine(name)}\` and try again`): never {
  console.error(`No test was run, because they need ${name}: ${remedy}.`);
  process.exit(1);
}

if (!(await obtainGit())) giveUp('git');
if (!(await obtainPs())) giveUp('procps');
if (!(await obtainCurl())) giveUp('curl');
if (!(await obtainOpenssl())) giveUp('openssl');
const postgres = (await obtainPostgres()) ?? giveUp('postgresql');
const chromium = await obtainChromium();
if (!chromium && isCi) giveUp('chromium');
const avrCompiler = await obtainAvrCompiler();
if (!avrCompiler && isCi) giveUp(AVR_PACKAGES);
const shellCheck = await obtainShellCheck();
if (!shellCheck && isCi) giveUp('shellcheck');
const throwawayRoot = await obtainThrowawayRoot();
if (!throwawayRoot && isCi) giveUp(ROOT_NEED, ROOT_REMEDY);

/** A test that needs one of these programs has its mark in its file name. */
const skips = [
  {
    isMissing: !chromium,
    mark: '.browser.',
    program: 'Chromium',
    remedy: `run \`${installLine('chromium')}\` or set HOLDPOINT_CHROMIUM to a browser's path`,
  },
  {
    isMissing: !avrCompiler,
    mark: '.avr.',
    program: "Debian's AVR compiler",
    remedy: `run \`sudo apt-get install ${AVR_PACKAGES}\` on Debian or Ubuntu`,
  },
  {
    isMissing: !shellCheck,
    mark: '.shellcheck.',
    program: 'ShellCheck',
    remedy: `run \`${installLine('shellcheck')}\``,
  },
  { isMissing: !throwawayRoot, mark: '.root.', program: ROOT_NEED, remedy: ROOT_REMEDY },
].filter(({ isMissing }) => isMissing);

const flags = [
  ...skips.flatMap(({ mark }) => ['--exclude', `**/*${mark}*`]),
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

for (const { mark, program, remedy } of skips) {
  const { stdout: skipped } = await execa('vitest', ['list', mark, '--filesOnly'], { cwd: root });
  console.error(`These tests were skipped, because they need ${program}:\n${skipped}`);
  console.error(`To include them, ${remedy}.`);
}
process.exit(exitCode);

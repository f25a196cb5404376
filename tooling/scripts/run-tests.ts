import { delimiter, join } from 'node:path';
import { execa } from 'execa';
import { installLine } from './system-package.ts';
import {
  AVR_PACKAGES,
  obtainAvrCompiler,
  obtainBubblewrap,
  obtainChromium,
  obtainCurl,
  obtainGit,
  obtainNginx,
  obtainOpenCode,
  obtainOpenssl,
  obtainPgBouncer,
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
const SANDBOX_NEED = 'a working bubblewrap';
const SANDBOX_REMEDY =
  'install bubblewrap and run the tests on Linux, where `bwrap --unshare-user --ro-bind / / true` works';
const OPENCODE_NEED = 'OpenCode and ripgrep';
const OPENCODE_REMEDY = `run \`${installLine('ripgrep')}\`, and see that npm can install opencode-ai`;

function giveUp(name: string, remedy = `run \`${installLine(name)}\` and try again`): never {
  console.error(`No test was run, because they need ${name}: ${remedy}.`);
  process.exit(1);
}

if (!(await obtainGit())) giveUp('git');
if (!(await obtainPs())) giveUp('procps');
if (!(await obtainCurl())) giveUp('curl');
if (!(await obtainOpenssl())) giveUp('openssl');
const bubblewrap = await obtainBubblewrap();
if (!bubblewrap && isCi) giveUp(SANDBOX_NEED, SANDBOX_REMEDY);
// It comes from npm, and so can be fetched while apt installs the rest.
const openCode = bubblewrap && obtainOpenCode();
const postgres = (await obtainPostgres()) ?? giveUp('postgresql');
const chromium = await obtainChromium();
if (!chromium && isCi) giveUp('chromium');
const avrCompiler = await obtainAvrCompiler();
if (!avrCompiler && isCi) giveUp(AVR_PACKAGES);
const shellCheck = await obtainShellCheck();
if (!shellCheck && isCi) giveUp('shellcheck');
const nginx = await obtainNginx();
if (!nginx && isCi) giveUp('nginx');
const pgBouncer = await obtainPgBouncer();
if (!pgBouncer && isCi) giveUp('pgbouncer');
const throwawayRoot = await obtainThrowawayRoot();
if (!throwawayRoot && isCi) giveUp(ROOT_NEED, ROOT_REMEDY);
const lacksOpenCode = bubblewrap && !(await openCode);
if (lacksOpenCode && isCi) giveUp(OPENCODE_NEED, OPENCODE_REMEDY);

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
  { isMissing: !nginx, mark: '.nginx.', program: 'nginx', remedy: `run \`${installLine('nginx')}\`` },
  { isMissing: !pgBouncer, mark: '.pgbouncer.', program: 'PgBouncer', remedy: `run \`${installLine('pgbouncer')}\`` },
  { isMissing: !throwawayRoot, mark: '.root.', program: ROOT_NEED, remedy: ROOT_REMEDY },
  { isMissing: !bubblewrap, mark: '.sandbox.', program: SANDBOX_NEED, remedy: SANDBOX_REMEDY },
  { isMissing: lacksOpenCode, mark: 'opencode.', program: OPENCODE_NEED, remedy: OPENCODE_REMEDY },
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

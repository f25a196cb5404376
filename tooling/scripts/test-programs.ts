import { existsSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { obtainPrograms } from '@holdpoint/store/cluster';
import { execa } from 'execa';
import { tryToInstall } from './system-package.ts';
import { root } from './workspace.js';

/** The same engine with no window, which runs the tests in half the time. */
const BROWSER_PACKAGE = 'chromium-headless-shell';
const BROWSERS = [
  BROWSER_PACKAGE,
  'chromium',
  'chromium-browser',
  'google-chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
];

export const AVR_PACKAGES = 'arduino-builder arduino-core-avr gcc-avr avr-libc';
const AVR_FILES = [
  '/usr/bin/arduino-builder',
  '/usr/share/arduino/hardware/arduino/avr',
  '/usr/bin/avr-g++',
  '/usr/lib/avr/include',
];

export const ROOT_PACKAGES = 'systemd strace';
const ROOT_FILES = ['/usr/bin/systemd-analyze', '/usr/bin/strace'];

const OPENCODE_VERSION = '1.19.5';

/** Each of these finds a program, installing it first where it may, and gives its path or nothing. */
export const obtainGit = () => obtain('git', () => firstThatRuns(['git']));

export const obtainPs = () => obtain('procps', async () => onPath(['ps'])[0]);

export const obtainCurl = () => obtain('curl', async () => onPath(['curl'])[0]);

export const obtainOpenssl = () => obtain('openssl', async () => onPath(['openssl'])[0]);

/** Debian keeps it in a folder that only root has on PATH. */
export const obtainNginx = () => obtain('nginx', async () => onPath(['nginx', '/usr/sbin/nginx'])[0]);

export const obtainPgBouncer = () => obtain('pgbouncer', async () => onPath(['pgbouncer', '/usr/sbin/pgbouncer'])[0]);

export const obtainShellCheck = () => obtain('shellcheck', () => firstThatRuns(['shellcheck']));

/** For the install of a whole machine, which is tried in a private mount namespace. Without one, nothing is installed. */
export async function obtainThrowawayRoot() {
  const trial = await execa('unshare', ['--mount', 'mount', '-t', 'tmpfs', 'tmpfs', '/run'], { reject: false });
  if (trial.failed) return undefined;
  return obtain(ROOT_PACKAGES, async () => (ROOT_FILES.every(existsSync) ? ROOT_FILES[0] : undefined));
}

/** It must also work, which it does not where user namespaces are forbidden. */
export async function obtainBubblewrap() {
  const bwrap = await obtain('bubblewrap', () => firstThatRuns(['bwrap']));
  const trial = ['--unshare-user', '--unshare-pid', '--ro-bind', '/', '/', '--proc', '/proc', 'true'];
  return bwrap && !(await execa(bwrap, trial, { reject: false })).failed ? bwrap : undefined;
}

/** No dependency of the workspace, since every `npm start` on a new clone would then fetch its 400 MB. */
export async function obtainOpenCode() {
  if (!(await obtain('ripgrep', () => firstThatRuns(['rg'])))) return undefined;
  const folder = join(root, '.cache/opencode');
  const program = join(folder, 'node_modules/.bin/opencode');
  const run = execa({ env: { HOME: folder }, reject: false });
  const find = async () => ((await run`${program} --version`).stdout === OPENCODE_VERSION ? program : undefined);
  if (await find()) return program;

  console.error(`The tests need OpenCode ${OPENCODE_VERSION}. Installing it in ${folder}.`);
  const npm = execa({ stdin: 'ignore', stdout: 'ignore', stderr: 'inherit', reject: false });
  await npm`npm install --prefix ${folder} --ignore-scripts --no-audit --no-fund opencode-ai@${OPENCODE_VERSION}`;
  // It picks the build for this processor. Run by name, since npm may be set to run no package's scripts.
  await run`node ${join(folder, 'node_modules/opencode-ai/postinstall.mjs')}`;
  return find();
}

export const obtainChromium = () =>
  obtain(BROWSER_PACKAGE, async () => process.env.HOLDPOINT_CHROMIUM || firstThatRuns(BROWSERS));

/** Debian's, which is the one that builds use. */
export const obtainAvrCompiler = () =>
  obtain(AVR_PACKAGES, async () => (AVR_FILES.every(existsSync) ? AVR_FILES[0] : undefined));

/** Gives the programs' folder. Conda comes before apt, whose package also starts a system-wide server. */
export const obtainPostgres = () =>
  obtain('postgresql', () =>
    obtainPrograms(join(root, '.cache'), { say: console.error }).catch((error) => {
      if (error.name !== 'OperatorError') throw error;
      return undefined;
    }),
  );

async function obtain(packageName: string, find: () => Promise<string | undefined>) {
  return (await find()) ?? tryToInstall(packageName).then(find);
}

function onPath(names: string[]) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => resolve(folder, name))).filter(existsSync);
}

async function firstThatRuns(names: string[]) {
  for (const path of onPath(names)) {
    // Ubuntu's chromium-browser can be a stub that only asks for a snap.
    if (!(await execa(path, ['--version'], { reject: false })).failed) return path;
  }
  return undefined;
}

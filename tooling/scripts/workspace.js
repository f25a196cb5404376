import { existsSync, readFileSync, rmSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { runStep } from './run-step.js';

export const root = fileURLToPath(new URL('../../', import.meta.url));

/** What npm was told about its own job, as in `npm install --global`, and pnpm would take as meant for itself. */
const NPM_JOB = /^npm_config_(global|location|(global_|local_)?prefix|dry_run|force|json|omit|include|user_agent)$/i;

export const isCalledByPnpm = () => process.env.npm_config_user_agent?.startsWith('pnpm/') ?? false;

/** Installs what the lockfile names, and returns a way to run turbo, which needs pnpm on its PATH. */
export async function install() {
  const pnpm = await pinnedPnpm();
  await pnpm('install', '--frozen-lockfile', '--prod=false', '--config.confirm-modules-purge=false');
  return (/** @type {string[]} */ ...args) => pnpm('exec', 'turbo', 'run', ...args);
}

export async function installAndBuild() {
  const turbo = await install();
  // A cache hit restores files but removes none, and another branch's migration must not stay behind.
  rmSync(join(root, 'apps/server/dist'), { recursive: true, force: true });
  await turbo('build', '--output-logs=errors-only');
}

/** Under npm, a copy of pnpm is kept in the checkout, because `npx` would ask the registry on every start. */
async function pinnedPnpm() {
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !NPM_JOB.test(name)));
  env.TURBO_TELEMETRY_DISABLED = '1';
  const options = { cwd: root, env };

  if (!isCalledByPnpm()) {
    const { packageManager } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
    const prefix = join(root, '.cache', packageManager);
    const bin = join(prefix, 'node_modules', '.bin');
    if (!existsSync(join(bin, 'pnpm'))) {
      await runStep('npm', ['install', '--prefix', prefix, '--no-audit', '--no-fund', packageManager], options);
    }
    env.PATH = `${bin}${delimiter}${env.PATH}`;
  }
  return (/** @type {string[]} */ ...args) => runStep('pnpm', args, options);
}

import * as z from 'zod';
import type { Project } from '../project.ts';
import { isOnPath, onlyIf, type Recipe, systemCache, type Toolchain } from './toolchain.ts';

const LOCKFILES = {
  pnpm: ['pnpm-lock.yaml'],
  yarn: ['yarn.lock'],
  bun: ['bun.lock', 'bun.lockb'],
  npm: ['package-lock.json', 'npm-shrinkwrap.json'],
};
type Manager = keyof typeof LOCKFILES;
const MANAGERS = Object.keys(LOCKFILES) as Manager[];

/** The quickest first. */
const CHECKS = ['lint', 'typecheck', 'type-check', 'check-types', 'test'];

const Manifest = z.object({
  packageManager: z.string().catch(''),
  scripts: z.record(z.string(), z.unknown()).catch({}),
});

export const javascript: Toolchain = (project): Recipe | undefined => {
  if (!project.has('package.json')) return undefined;
  const manifest = readManifest(project);
  if (!manifest) {
    const notes = ['The committed package.json is not a JSON object, so nothing is proposed for it.'];
    return { title: 'JavaScript', needs: [], setup: [], verify: [], notes };
  }
  const { packageManager, scripts } = manifest;
  const pinned = MANAGERS.find((name) => packageManager.startsWith(`${name}@`));
  const manager = pinned ?? MANAGERS.find((name) => project.has(...LOCKFILES[name])) ?? 'npm';
  // pnpm fetches the pinned version of itself. Yarn 1 refuses to run instead.
  const byCorepack = isOnPath('corepack') && (pinned === 'yarn' || (manager === 'pnpm' && !isOnPath('pnpm')));
  const command = byCorepack ? `corepack ${manager}` : manager;
  const { install, caches } = installation(manager, project, packageManager);
  const isCheck = (script: unknown) => typeof script === 'string' && script.trim() && !/no test specified/.test(script);

  return {
    title: `JavaScript (${manager})`,
    needs: [byCorepack ? 'corepack' : manager],
    setup: [
      `${command} ${install}`,
      // So that scripts which call pnpm find it.
      ...onlyIf(
        byCorepack && manager === 'pnpm',
        'mkdir -p node_modules/.bin && corepack enable --install-directory node_modules/.bin pnpm',
      ),
    ],
    verify: CHECKS.filter((name) => isCheck(scripts[name])).map((name) => `${command} run ${name}`),
    // pnpm and yarn may themselves be links to Corepack.
    caches: [...caches, ...onlyIf(manager === 'pnpm' || manager === 'yarn', '~/.cache/node/corepack')],
    // Plug'n'Play would point into the home folder of the step that installed, which is gone by the next.
    env: manager === 'yarn' ? { YARN_ENABLE_GLOBAL_CACHE: 'false' } : {},
  };
};

function readManifest(project: Project) {
  try {
    return Manifest.parse(JSON.parse(project.read('package.json')));
  } catch {
    return undefined;
  }
}

function installation(manager: Manager, project: Project, pin: string): { install: string; caches: string[] } {
  const isLocked = project.has(...LOCKFILES[manager]);
  const frozen = isLocked ? 'install --frozen-lockfile' : 'install';
  switch (manager) {
    case 'npm':
      return { install: isLocked ? 'ci' : 'install', caches: ['~/.npm'] };
    case 'bun':
      return { install: frozen, caches: ['~/.bun/install/cache'] };
    case 'pnpm':
      return {
        install: `install ${isLocked ? '--frozen-lockfile' : '--no-frozen-lockfile'}`,
        caches: [process.platform === 'darwin' ? '~/Library/pnpm' : '~/.local/share/pnpm', systemCache('pnpm')],
      };
    case 'yarn':
      if (/^yarn@(?!1\.)/.test(pin) || project.has('.yarnrc.yml'))
        return { install: `install ${isLocked ? '--immutable' : '--no-immutable'}`, caches: ['~/.yarn/berry'] };
      return {
        install: frozen,
        caches: [systemCache(process.platform === 'darwin' ? 'Yarn' : 'yarn')],
      };
  }
}

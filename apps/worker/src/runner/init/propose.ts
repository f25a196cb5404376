import type { Project } from './project.ts';
import { go } from './toolchains/go.ts';
import { gradle, maven } from './toolchains/java.ts';
import { javascript } from './toolchains/javascript.ts';
import { make } from './toolchains/make.ts';
import { python } from './toolchains/python.ts';
import { ruby } from './toolchains/ruby.ts';
import { rust } from './toolchains/rust.ts';
import { isOnPath, type Recipe } from './toolchains/toolchain.ts';

const TOOLCHAINS = [javascript, python, rust, go, maven, gradle, ruby];

export type Proposal = ReturnType<typeof propose>;

/** What to put in the config for this project, which may be of several kinds at once. */
export function propose(project: Project | undefined) {
  const recipes = project ? recipesFor(project) : [];
  const all = (key: 'needs' | 'setup' | 'verify' | 'makes' | 'caches' | 'visible' | 'notes') => [
    ...new Set(recipes.flatMap((recipe) => recipe[key] ?? [])),
  ];
  const missing = all('needs').filter((program) => !isOnPath(program));
  const exposed = all('makes').filter((folder) => project && !project.has(folder) && !isIgnored(project, folder));
  return {
    kinds: recipes.map(({ title }) => title),
    // The runner commits all that the agent leaves, unless it is ignored. A folder can ignore itself.
    setup: [...all('setup'), ...exposed.map((folder) => `mkdir -p ${folder} && echo '*' > ${folder}/.gitignore`)],
    verify: all('verify'),
    caches: all('caches'),
    visible: all('visible'),
    env: Object.fromEntries(recipes.flatMap(({ env = {} }) => Object.entries(env))),
    notes: [...all('notes'), ...missing.map((program) => `The project needs ${program}, which is not on your PATH.`)],
  };
}

function recipesFor(project: Project): Recipe[] {
  const recipes = TOOLCHAINS.flatMap((toolchain) => toolchain(project) ?? []);
  // Beside another toolchain, a Makefile mostly runs the same checks again.
  const fallback = recipes.every(({ verify }) => verify.length === 0) && make(project);
  return fallback ? [...recipes, fallback] : recipes;
}

/** Knows only the plain spellings. Missing another costs one needless step. */
function isIgnored(project: Project, folder: string): boolean {
  const patterns = project.read('.gitignore').split('\n');
  return patterns.some((pattern) => pattern.trimEnd().replace(/^(\*\*)?\/|\/\*{0,2}$/g, '') === folder);
}

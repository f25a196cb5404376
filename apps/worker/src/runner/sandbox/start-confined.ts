import { existsSync, realpathSync } from 'node:fs';
import { mkdtemp } from 'node:fs/promises';
import { homedir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import type { Environment } from '../config/schema.ts';
import type { Checkout, ConfinedGit } from '../git/checkout.ts';
import type { Site } from '../job.ts';
import { removeFolder } from '../remove-folder.ts';
import { cacheVariables } from './cache-variables.ts';
import { cachesOf } from './caches.ts';
import { sandboxOf } from './choose-sandbox.ts';
import { baseEnvironment, variablesOf } from './environment.ts';
import { keepRenewedLogins, type Links, makeHome, sameLinks } from './home.ts';
import { type ProcessTree, startTree } from './process-tree.ts';
import { programOf, toolchains } from './toolchains.ts';

/** Out of sight even if the config makes the whole home folder visible. */
const CREDENTIALS = [
  ...['.ssh', '.gnupg', '.git-credentials', '.netrc', '.config/git', '.config/gh'],
  ...['.aws', '.kube', '.docker', '.local/share/holdpoint'],
];

export interface Program extends Environment {
  run: string;
  /** What this program alone may read, and may change. */
  paths?: string[];
  login?: string[];
  /** It can change nothing that another program will see. */
  isGuest?: boolean;
  /** Its errors go to standard output, in their order. */
  mergesOutput?: boolean;
}

const existing = (paths: string[]) => [...new Set(paths)].filter((path) => existsSync(path));
const bothNames = (paths: string[]) => [...new Set(paths.flatMap((path) => [path, realpathSync(path)]))];

/** Starts a program in a checkout, with nothing of this machine but its tools and what the config grants. */
export async function startConfined(site: Site, checkout: Checkout, program: Program): Promise<ProcessTree> {
  const { config } = site;
  const first = programOf(program.run);
  const granted = existing([...config.checkout.visible, ...(program.paths ?? [])]);
  const readable = existing([...toolchains(), ...(first?.needs ?? []), ...granted]);
  const login = existing(program.login ?? []);
  const caches = program.isGuest ? [] : await cachesOf(site, checkout);
  const launcher: Links = first ? [[join('.programs', first.name), first.file]] : [];

  const own = await mkdtemp(join(checkout.folder, 'program-'));
  const home = await makeHome(own, [...caches, ...sameLinks([...readable, ...login]), ...launcher]);
  const tmp = program.isGuest ? await mkdtemp(join(own, 'tmp-')) : checkout.tmp;
  const sandbox = sandboxOf(config)({
    cwd: checkout.path,
    tmp,
    readable: [...bothNames(readable), checkout.path, ...checkout.metadata],
    writable: [
      home,
      tmp,
      ...bothNames(login),
      ...caches.map(([, at]) => at),
      ...(program.isGuest ? [] : [checkout.path]),
    ],
    hidden: hiddenOf(site, granted),
  });

  const base = baseEnvironment();
  const script = `${program.mergesOutput ? 'exec 2>&1; ' : ''}${program.run}`;
  const tree = startTree(sandbox, script, checkout.path, {
    ...base,
    PATH: [base.PATH, join(home, '.programs')].join(delimiter),
    HOME: home,
    // Short where it can be, since the path of a socket in it must be.
    TMPDIR: sandbox[0] === 'bwrap' ? '/tmp' : tmp,
    ...cacheVariables(caches),
    ...site.variables,
    ...variablesOf(config.checkout),
    ...variablesOf(program),
  });
  async function end(): Promise<void> {
    await tree.end();
    await keepRenewedLogins(home, login);
    await removeFolder(own);
  }
  return { ...tree, end };
}

export function confineGit(site: Site, { path: cwd, tmp }: Checkout): ConfinedGit {
  const git = programOf('git');
  const tools = bothNames(existing([...toolchains(), ...(git?.needs ?? [])]));
  const [confine, hidden] = [sandboxOf(site.config), hiddenOf(site, [])];
  return (readable, writable) => [
    ...confine({ cwd, tmp, readable: [...tools, ...readable], writable: [tmp, ...writable], hidden }),
    git?.file ?? 'git',
  ];
}

function hiddenOf({ places }: Site, granted: string[]): string[] {
  const own = [places.config, places.state, places.socket, dirname(places.layout.config)];
  const secret = [...own, ...CREDENTIALS.map((name) => join(homedir(), name))];
  return bothNames(existing(secret).filter((path) => !granted.includes(path)));
}

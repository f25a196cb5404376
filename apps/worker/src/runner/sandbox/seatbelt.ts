import { realpathSync } from 'node:fs';
import { dirname } from 'node:path';
import { isInside } from '../config/fields.ts';
import type { Confine } from './confinement.ts';
import { SEATBELT_BASE } from './seatbelt-base.ts';

type Verdict = 'allow' | 'deny';

/** From the most open to the least, which is the one that rules where a path is in two lists. */
const KINDS = ['writable', 'readable', 'hidden'] as const;

/** Confines with macOS's sandbox-exec. Paths travel as parameters, so that no folder's name can add a rule. */
export const seatbelt: Confine = (confinement) => {
  // Seatbelt judges a path with its links resolved (/tmp is /private/tmp), and the last rule that matches wins.
  const grants = KINDS.flatMap((kind) => confinement[kind].map((path) => ({ kind, path: realpathSync.native(path) })));
  grants.sort((a, b) => a.path.length - b.path.length);

  const parameters: string[] = [];
  const parameter = (path: string) => `(param "PATH_${parameters.push(path) - 1}")`;
  const rules = grants.map(({ kind, path }) =>
    rulesFor(
      `(subpath ${parameter(path)})`,
      kind === 'hidden' ? 'deny' : 'allow',
      kind === 'writable' ? 'allow' : 'deny',
    ),
  );

  // Rules follow names, not files: renaming a folder would carry what it holds out from under them.
  const writable = grants.filter(({ kind }) => kind === 'writable').map(({ path }) => path);
  const pinned = grants
    .flatMap(({ kind, path }) => (kind === 'writable' ? [path] : foldersAbove(path)))
    .filter((path) => writable.some((folder) => isInside(folder, path)));
  const pins = [...new Set(pinned)].map((path) => `(deny file-write-unlink (literal ${parameter(path)}))`);

  return [
    '/usr/bin/sandbox-exec',
    ...['-p', [SEATBELT_BASE, ...rules, ...pins].join('\n')],
    ...parameters.flatMap((path, index) => ['-D', `PATH_${index}=${path}`]),
    '--',
  ];
};

const rulesFor = (filter: string, reading: Verdict, writing: Verdict) =>
  [
    `(${reading} file-read* ${filter})`,
    `(${writing} file-write* ${filter})`,
    `(${writing} network-bind network-inbound (local unix-socket ${filter}))`,
    `(${writing} network-outbound (remote unix-socket ${filter}))`,
  ].join('\n');

const foldersAbove = (path: string): string[] => (path === '/' ? [] : [dirname(path), ...foldersAbove(dirname(path))]);

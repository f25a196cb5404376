import { existsSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, delimiter, dirname, join, resolve } from 'node:path';
import which from 'which';
import { isInside } from '../config/fields.ts';
import { PATH_VARIABLES, searchPath } from './environment.ts';

/** What programs need from beside their `bin`. The whole of its parent could hold a login, as ~/.cargo does. */
const BESIDE_BIN = ['lib', 'lib64', 'libexec', 'include', 'share', 'conf', 'boot', 'Cellar', 'opt', 'pyvenv.cfg'];

const real = (path: string) => (existsSync(path) ? realpathSync(path) : path);

/** People keep their own scripts in these, deploy scripts among them, and ~/.local/share beside one holds logins. */
const isPersonal = (folder: string) =>
  isInside(real(folder), real(homedir())) ||
  ['bin', '.local/bin'].some((name) => real(folder) === real(join(homedir(), name)));

function installOf(folder: string): string[] {
  if (isPersonal(folder)) return [];
  if (basename(folder) === 'shims' && !isPersonal(dirname(folder))) return [dirname(folder)];
  return [folder, ...(basename(folder) === 'bin' ? BESIDE_BIN.map((name) => join(dirname(folder), name)) : [])];
}

/** What must be readable for the programs on the PATH to run. Not all of it exists. */
export function toolchains(): string[] {
  const folders = searchPath()
    .split(delimiter)
    .filter((folder) => folder && !folder.includes('/node_modules/'))
    .map((folder) => resolve(folder));
  return [...folders.flatMap(installOf), ...PATH_VARIABLES.flatMap((name) => process.env[name] || [])];
}

/** The program that a command starts with, wherever it lies, and what it needs. */
export function programOf(command: string): { name: string; file: string; needs: string[] } | undefined {
  const [, word = ''] = /^\s*(?:\w+=\S*\s+)*(?:exec\s+)?('[^']*'|"[^"]*"|[^\s;&|]+)/.exec(command) ?? [];
  const given = word.replace(/^["']|["']$/g, '').replace(/^~(?=\/)/, homedir());
  // A relative path is the checkout's own.
  const found = !/^[^/].*\//.test(given) && which.sync(given, { path: searchPath(), nothrow: true });
  if (!found) return undefined;
  const file = realpathSync(found);
  const packages = /^.*?\/node_modules(?=\/)/.exec(file)?.[0];
  const beside = packages ? [packages] : basename(dirname(file)) === 'bin' ? installOf(dirname(file)) : [];
  return { name: basename(found), file, needs: [file, ...beside, ...(given.startsWith('/') ? [found] : [])] };
}

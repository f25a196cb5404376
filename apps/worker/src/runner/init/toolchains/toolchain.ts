import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import which from 'which';
import type { Project } from '../project.ts';

/** How to build and check one kind of project. A project chooses among these commands, and never adds a word to them. */
export interface Recipe {
  title: string;
  /** The programs that must be on the PATH. */
  needs: string[];
  setup: string[];
  verify: string[];
  /** The folders that the agent's own builds make in the checkout. What setup makes is never committed anyway. */
  makes?: string[];
  caches?: string[];
  visible?: string[];
  env?: Record<string, string>;
  notes?: string[];
}

/** Nothing if the project is not of this kind. */
export type Toolchain = (project: Project) => Recipe | undefined;

export const isOnPath = (program: string) => which.sync(program, { nothrow: true }) !== null;

/** For tools that follow each system's own custom. */
export const systemCache = (name: string) =>
  `${process.platform === 'darwin' ? '~/Library/Caches' : '~/.cache'}/${name}`;

/** A toolchain that is installed where a variable says, or else in the home folder, where a step would not find it. */
export function installedAt(variable: string, inHome?: string): Pick<Recipe, 'visible' | 'env'> {
  const folder = process.env[variable] || (inHome && join(homedir(), inHome));
  return folder && existsSync(folder) ? { visible: [resolve(folder)], env: { [variable]: resolve(folder) } } : {};
}

export const onlyIf = (condition: unknown, ...items: string[]) => (condition ? items : []);

import type { Toolchain } from './toolchain.ts';

export const make: Toolchain = (project) => {
  const name = ['GNUmakefile', 'makefile', 'Makefile'].find((candidate) => project.has(candidate));
  if (!name) return undefined;
  const rules = project.read(name).matchAll(/^([^\s#:=][^\n#:=]*):(?!:?=)/gm);
  const targets = [...rules].flatMap(([, names = '']) => names.split(/\s+/));
  const check = ['test', 'check'].find((target) => targets.includes(target));
  return { title: 'Make', needs: ['make'], setup: [], verify: [check ? `make ${check}` : 'make'] };
};

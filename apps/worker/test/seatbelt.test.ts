import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { seatbelt } from '../src/runner/sandbox/seatbelt.ts';

// These check the words handed to sandbox-exec. What macOS makes of them is not tested.
const root = realpathSync(mkdtempSync(join(tmpdir(), 'seatbelt-')));
afterAll(() => rmSync(root, { recursive: true }));

function confine(lists) {
  const made = (names = []) =>
    names.map((name) => {
      mkdirSync(join(root, name), { recursive: true });
      return join(root, name);
    });
  const [readable, writable, hidden] = [made(lists.readable), made(lists.writable), made(lists.hidden)];
  const words = seatbelt({ cwd: root, tmp: root, readable, writable, hidden });
  const profile = words[words.indexOf('-p') + 1];
  const definitions = words.filter((_, index) => words[index - 1] === '-D');
  const paths = Object.fromEntries(definitions.map((definition) => definition.split(/=(.*)/s)));
  const rules = (operation) =>
    profile
      .split('\n')
      .filter((line) => line.includes(` ${operation} `) && line.includes('(param'))
      .map((line) => `${line.match(/allow|deny/)} ${paths[line.match(/PATH_\d+/)].slice(root.length + 1)}`);
  return { words, profile, rules };
}

test('the profile denies by default, is balanced, and names no way out of the sandbox', () => {
  const { words, profile } = confine({ writable: ['work'], readable: ['work/.git'], hidden: ['work/key'] });
  const code = profile.replace(/^;.*$/gm, '');

  expect([words[0], words.at(-1)]).toEqual(['/usr/bin/sandbox-exec', '--']);
  expect(code).toMatch(/^\(version 1\)\n\(deny default\)/);
  expect(code.split('(').length).toBe(code.split(')').length);
  expect(code).not.toMatch(/SecurityServer|securityd|appleevent|lsopen|launchservices|pasteboard|network\*|procargs/i);
  expect(code).not.toMatch(/\(allow [^()]*(network|mach-lookup|file-|sysctl)[^()]*\)/);
});

test('the deeper path comes later, and so rules', () => {
  const { rules } = confine({ hidden: ['state'], writable: ['state/work'], readable: ['state/work/.git'] });

  expect(rules('file-read*')).toEqual(['deny state', 'allow state/work', 'allow state/work/.git']);
  expect(rules('file-write*')).toEqual(['deny state', 'allow state/work', 'deny state/work/.git']);
  expect(rules('network-outbound')).toEqual(rules('file-write*'));
});

test('a path in several lists gets the least', () => {
  const { rules } = confine({ hidden: ['both'], writable: ['both'], readable: ['both'] });

  expect([rules('file-read*').at(-1), rules('file-write*').at(-1)]).toEqual(['deny both', 'deny both']);
});

test('the folders that lead to something guarded cannot be renamed', () => {
  const { rules } = confine({ writable: ['cache'], hidden: ['cache/a/b/key'] });

  expect(rules('file-write-unlink').sort()).toEqual(['deny cache', 'deny cache/a', 'deny cache/a/b']);
});

test('a link is replaced by what it leads to', () => {
  mkdirSync(join(root, 'real'));
  symlinkSync(join(root, 'real'), join(root, 'link'));

  expect(confine({ readable: ['link'] }).rules('file-read*')).toEqual(['allow real']);
});

test("a folder's name never reaches the profile", () => {
  const name = 'a=b "))\n(allow default) ; é\\';
  const odd = confine({ writable: [name] });

  expect(odd.profile).toBe(confine({ writable: ['plain'] }).profile);
  expect(odd.rules('file-write*')).toEqual([`allow ${name}`]);
});

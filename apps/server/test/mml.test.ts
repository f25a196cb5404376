import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { EXAMPLE } from '@holdpoint/mml';
import { expect, test } from 'vitest';
import { holdpoint, scratch } from './command.ts';

const MISSPELT = EXAMPLE.replace('blink:', 'blnk:');

/** A folder that holds `a.mml`, and a way to run `holdpoint mml` there with no compiler in reach. */
function folderWith(content) {
  const cwd = scratch();
  writeFileSync(join(cwd, 'a.mml'), content);
  return { cwd, mml: (...args) => holdpoint(['mml', ...args], { cwd, env: { PATH: cwd } }) };
}

test('check accepts a file as Notepad saves it', async () => {
  const { mml } = folderWith(`\uFEFF${EXAMPLE.replaceAll('\n', '\r\n')}`);
  expect(await mml('check', 'a.mml')).toMatchObject({ exitCode: 0, stdout: 'a.mml is valid for the Arduino Uno.' });
});

test('check prints each diagnostic with its place and fix, or as JSON, and exits 1 on an error', async () => {
  const { mml } = folderWith(MISSPELT);
  expect(await mml('check', 'a.mml')).toMatchObject({
    exitCode: 1,
    stdout: 'a.mml:3:23: error: There is no key "blnk" here. [unknown_key]\n  Did you mean blink?\na.mml is not valid.',
  });
  const { exitCode, stdout } = await mml('check', 'a.mml', '--json');
  expect(exitCode).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({ valid: false, diagnostics: [{ severity: 'error', line: 3, column: 23 }] });
});

test('a file that is missing or not UTF-8 gets one sentence', async () => {
  const { mml } = folderWith(Buffer.from(`\uFEFF${EXAMPLE}`, 'utf16le'));
  expect(await mml('check', 'a.mml')).toMatchObject({
    exitCode: 1,
    stderr: expect.stringMatching(/^a.mml is not UTF-8.*$/),
  });
  expect(await mml('check', 'b.mml')).toMatchObject({
    exitCode: 1,
    stderr: expect.stringMatching(/^b.mml could not.*$/),
  });
});

test('build writes nothing for an invalid file', async () => {
  const { cwd, mml } = folderWith(MISSPELT);
  expect(await mml('build', 'a.mml', '--out', 'out')).toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining('blnk'),
  });
  expect(existsSync(join(cwd, 'out'))).toBe(false);
});

test('with no compiler, build writes the source, says what to install and leaves no older image', async () => {
  const { cwd, mml } = folderWith(EXAMPLE);
  await mml('build', 'a.mml', '--out', 'out');
  writeFileSync(join(cwd, 'out/firmware.hex'), 'from the build before');
  expect(await mml('build', 'a.mml', '--out', 'out')).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('pipx install platformio'),
  });
  expect(readdirSync(join(cwd, 'out')).sort()).toEqual(['README.md', 'platformio.ini', 'src']);
});

test.each(['README.md', 'firmware.bin'])("build leaves a person's own %s alone", async (name) => {
  const { cwd, mml } = folderWith(EXAMPLE);
  writeFileSync(join(cwd, name), 'mine');
  expect(await mml('build', 'a.mml', '--out', '.')).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining(name),
  });
  expect(readdirSync(cwd).sort()).toEqual([name, 'a.mml'].sort());
  expect(readFileSync(join(cwd, name), 'utf8')).toBe('mine');
});

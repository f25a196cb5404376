import { chmodSync } from 'node:fs';
import fc from 'fast-check';
import { expect } from 'vitest';
import { parseRunnerConfig, readRunnerConfig } from '../src/runner/config/read-config.ts';
import { test, write } from './user-account.ts';

const AGENT = '[agent]\nname = "claude"\n';
const CLEAN = `promote_to = "main"
${AGENT}
[checkout]
caches = ["~/.npm"]

[[setup]]
run = """
npm ci \\
  --ignore-scripts
npm rebuild"""
env.CITY = "Zürich"

[[verify]]
run = "npm test"
timeout = "90s"

[limits]
develop_usd = 7.5
`;
const read = (text) => parseRunnerConfig(text, 'runner.toml');

function refusalOf(text) {
  try {
    read(text);
    return '';
  } catch (error) {
    expect(error.name).toBe('Problem');
    return error.message;
  }
}

test.for([
  ['Windows line ends', CLEAN.replaceAll('\n', '\r\n')],
  ['a byte order mark', `\uFEFF${CLEAN}`],
  ['no last line end', CLEAN.trimEnd()],
  ['tabs and indents', CLEAN.replace(/^(\w+) = /gm, '\t$1\t=  ')],
  ['single brackets for one step', CLEAN.replace('[[verify]]', '[verify]')],
  ['spaces in values', CLEAN.replace('"npm test"', "' npm test '").replace('"90s"', '" 1.5 Minutes"')],
  ['a slash after a folder', CLEAN.replace('.npm', '.npm/')],
])('saved with %s, it means the same', async ([, text], { user }) => {
  write(user.configFile, text);
  expect(await readRunnerConfig(user.configFile)).toEqual(read(CLEAN));
});

test.for([
  [`${AGENT}model = planted`, 'line 3, column 9'],
  [`${AGENT}model = “planted”`, 'line 3'],
  [`${AGENT}model = "planted`, 'line 3'],
  [`${AGENT}model = "planted"\nmodel = "planted"`, 'line 4'],
  [`${AGENT}modle = "planted"`, /agent: .*modle/],
  [`${AGENT}pass_env = ["KEY=planted"]`, 'agent.pass_env[1]: that is not the name of a variable'],
  [`${AGENT}env = ["KEY=planted"]`, 'agent.env: '],
  [`${AGENT}[[verify]]\nrun = "a"\n[[verify]]\nrun = ["planted"]`, 'verify[2].run: '],
  [`${AGENT}[limits]\nstep_time = 90`, 'limits.step_time: give a time with its unit'],
  [`${AGENT}[limits]\nstep_time = "planted"`, 'limits.step_time: give a time with its unit'],
  [`${AGENT}[limits]\nstep_time = "${'planted'.repeat(20)}"`, 'limits.step_time: give a time with its unit'],
  [`${AGENT}[limits]\nreply_usd = "$2"`, 'limits.reply_usd: '],
  [`${AGENT}[checkout]\nvisible = ["planted"]`, 'checkout.visible[1]: give a whole path'],
  [`${AGENT}[checkout.copy]\n"../.env" = "/planted"`, 'give a path inside the checkout'],
  [`${AGENT}[checkout.env]\n"MY-KEY" = "planted"`, 'checkout.env.MY-KEY: that is not the name of a variable'],
  [`${AGENT}[pull_request]\ntoken = "planted"`, 'pull_request: it needs promote_to'],
  [`${AGENT}sandbox = "none"`, /agent: .*sandbox/],
  [`repository = "https://planted@git.example.com/shop"\n${AGENT}`, 'repository: it holds a credential'],
  [`format = 2\n${AGENT}`, 'for a newer mai_node'],
])('%j is refused by its line or key, with no value quoted', ([text, place]) => {
  expect(refusalOf(text)).toMatch(place);
  expect(refusalOf(text)).not.toContain('planted');
});

test('a file that is missing, or that anyone can change, is refused', async ({ user }) => {
  await expect(readRunnerConfig(user.configFile)).rejects.toThrow('Run `mai_node init`');
  write(user.configFile, CLEAN);
  chmodSync(user.configFile, 0o666);
  await expect(readRunnerConfig(user.configFile)).rejects.toThrow('chmod 600');
});

test('whatever slip is made in it, it is read or refused in words, and its secrets stay unquoted', () => {
  const text = `${CLEAN}[pull_request]\ntoken = "planted"\n[[deploy]]\nrun = "deploy planted"\nenv.KEY = 'planted'\n`;
  const slip = fc.record({
    at: fc.nat(text.length),
    removed: fc.nat(3),
    typed: fc.constantFrom('', '"', "'", '\\', '\n', '\r', '=', '[', ']', '{', '.', ',', '#', '\0', '\u00a0', '”', '9'),
  });
  const staysQuiet = fc.property(slip, ({ at, removed, typed }) => {
    expect(refusalOf(text.slice(0, at) + typed + text.slice(at + removed))).not.toContain('planted');
  });
  fc.assert(staysQuiet, { seed: 1, numRuns: 2000 });
});

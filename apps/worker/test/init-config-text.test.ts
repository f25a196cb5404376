import fc from 'fast-check';
import { parse } from 'smol-toml';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { parseRunnerConfig } from '../src/runner/config/read-config.ts';
import { RunnerConfig } from '../src/runner/config/schema.ts';
import { configText } from '../src/runner/init/config-text.ts';

const BARE = { agent: { name: 'claude' }, setup: [], verify: [], caches: [], visible: [], env: {} };
const FULL = {
  repository: '/srv/shop.git',
  promoteTo: 'main',
  agent: { command: 'my-agent --acp' },
  setup: ['npm ci'],
  verify: ['npm test'],
  caches: ['~/.npm'],
  visible: ['/opt/jdk'],
  env: { JAVA_HOME: '/opt/jdk' },
};

const withExamples = (choices) => configText(choices).replace(/^# /gm, '');

test.for([BARE, FULL])('with every example in use, the config is still valid', (choices) => {
  const config = parseRunnerConfig(withExamples(choices), 'runner.toml');
  expect(config.verify.map(({ run }) => run)).toEqual([...choices.verify, './scripts/test']);
  expect(config.checkout.env).toEqual({ ...choices.env, TZ: 'UTC' });
});

test('the examples of limits are the defaults', () => {
  const [{ limits, author, sandbox }, defaults] = [parse(withExamples(BARE)), {}].map((given) =>
    RunnerConfig.parse(given),
  );
  expect(defaults).toMatchObject({ limits, author, sandbox });
});

test('every key has an example', () => {
  const example = parse(withExamples(BARE));
  const keysOf = (schema) => {
    const { properties = {}, items } = schema;
    return Object.keys(items?.properties ?? properties);
  };
  const { properties } = z.toJSONSchema(RunnerConfig, { unrepresentable: 'any' });
  expect(Object.keys(example).sort()).toEqual(Object.keys(properties).sort());
  const given = {
    ...example,
    setup: example.setup[0],
    test_machine: { ...example.setup[0], ...example.test_machine[0] },
  };
  for (const table of ['agent', 'checkout', 'setup', 'test_machine', 'pull_request', 'limits'])
    expect(Object.keys(given[table]).sort(), table).toEqual(keysOf(properties[table]).sort());
});

test('any text is read back as it was given, and as nothing more', () => {
  const pieces = fc.constantFrom(
    '"',
    "'",
    '"""',
    '\\',
    '\n',
    '\r',
    '\0',
    '\x7f',
    '#',
    '$&',
    '[[deploy]]',
    'é',
    '🙂',
    'a',
  );
  const text = fc.string({ unit: pieces, minLength: 1 });
  const roundTrip = fc.property(text, (given) => {
    const choices = { ...BARE, repository: given, agent: { command: given }, visible: [given], env: { A: given } };
    expect(parse(configText(choices))).toEqual({
      format: 1,
      repository: given,
      agent: { command: given },
      checkout: { visible: [given], env: { A: given } },
      limits: {},
    });
  });
  fc.assert(roundTrip, { seed: 1 });
});

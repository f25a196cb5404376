import fc from 'fast-check';
import { expect, test } from 'vitest';
import { check, generate, library, MAX_MML_BYTES, unwrap } from '../src/index.ts';
import { GREENHOUSE, on } from './samples.ts';

const SEED = { seed: 3, numRuns: 1500 };

const piece = fc.oneof(
  { weight: 8, arbitrary: fc.constantFrom(...GREENHOUSE.split(/\b/), ...'{}[];:,="\'“”\\#\n\r\t', '//', '```') },
  fc.constantFrom('<<MWOS_BEGIN::a>>', '<<MWOS_END>>', '__proto__', '\uD800', '\u001B[2J', '\u202E', '\u2028'),
  fc.string({ unit: 'binary', maxLength: 3 }),
);
const soup = fc.array(piece, { maxLength: 60, size: 'max' }).map((pieces) => pieces.join(''));
const damaged = fc
  .array(fc.tuple(fc.nat(GREENHOUSE.length), fc.nat(12), piece), { maxLength: 4 })
  .map((edits) => edits.reduce((text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut), GREENHOUSE));

function expectSoundResult(text) {
  const { valid, device, diagnostics, name } = check(text);
  expect(valid).toBe(!diagnostics.some(({ severity }) => severity === 'error'));
  expect(device !== null).toBe(valid);
  expect(diagnostics.length).toBeLessThan(500);
  const lines = text.split(/\r\n|[\r\n\u0085\u2028\u2029]/);
  expect(diagnostics.filter(({ line, column }) => !(column >= 1 && column <= lines[line - 1]?.length + 1))).toEqual([]);
  // They end up in terminals and in PostgreSQL.
  expect(name + diagnostics.map(({ message, fix }) => message + fix).join()).not.toMatch(/[\p{Cc}\p{Cs}]|undefined/u);
  if (device) expect(generate(device).length).toBeGreaterThan(3);
}

test('any text gets a sound answer', () => {
  fc.assert(fc.property(fc.oneof(soup, damaged), expectSoundResult), SEED);
});

// Were any part of the parser quadratic, these would not finish.
test('so does any short text repeated up to the size limit', () => {
  const short = fc.array(piece, { minLength: 1, maxLength: 4 }).map((pieces) => pieces.join('') || ' ');
  const repeated = fc
    .tuple(fc.nat(GREENHOUSE.length), short)
    .map(([cut, text]) => GREENHOUSE.slice(0, cut) + text.repeat((MAX_MML_BYTES - 400) / Buffer.byteLength(text)));
  fc.assert(fc.property(repeated, expectSoundResult), { ...SEED, numRuns: 300 });
});

test('unwrapping gives back exactly what was wrapped', () => {
  const wrapped = (text) => `<<MWOS_BEGIN::confirm>>${text}<<MWOS_END>>`;
  fc.assert(
    fc.property(soup, (text) => unwrap(wrapped(text)) === text),
    SEED,
  );
});

const hostile = fc
  .array(
    fc.oneof(
      fc.constantFrom('"', '\\', '*/', '/*', '??/', '%s', ');', '#include <x>', `\${sysenv.HOME}`, '[env]', '\n', '7'),
      fc.constantFrom('extra_scripts = a.py', '!id', '<script>', '../', 'a', 'b1', '-', '_', '.', 'é', '😀'),
      fc.string({ maxLength: 2 }),
    ),
    { minLength: 1, maxLength: 4 },
  )
  .map((pieces) => pieces.join(''));

const HARMLESS = {
  name: 'a',
  description: 'a',
  version: 'a',
  ssid: 'a',
  hostname: 'a',
  broker: 'a',
  username: 'a',
  topic: 'a',
};
const RULE = { threshold: '1', hysteresis: '1', blink: '1s', port: '1', module: 'lamp' };

function fileWith(key, value) {
  const all = { ...HARMLESS, ...RULE, [key]: value };
  const entry = (name, text = all[name]) => `${name}: "${text.replace(/["\\]/g, '\\$&')}"`;
  return `PROJECT { ${entry('name')}; ${entry('description')}; ${entry('version')} }
    MCU { selected: esp32 }
    MODULE wifi { ${entry('ssid')}; ${entry('hostname')} }
    MODULE mqtt { ${entry('broker')}; ${entry('username')}; ${entry('topic')}; ${entry('port')} }
    MODULE adc { }
    MODULE ${all.module} {
      type: led; ${entry('blink')}; ${entry('on_when', `adc.raw > ${all.threshold}`)}; ${entry('hysteresis')} }`;
}

const STRING = /"(?:[ !#-[\]-~]|\\["\\]|\\[0-3][0-7]{2})*"/g;

/** The project with its literals and its modules' names taken out. */
function codeOf(device) {
  return generate(device).map(({ path, content }) => {
    if (path === 'README.md') return { path, hasMarkup: /(?<!\\)(?:\\\\)*[<[]/.test(content.replace(/^.*/, '')) };
    if (path !== 'src/main.cpp') return { path, content };
    const code = content.replace(STRING, (literal) => (literal.includes('??') ? literal : '""'));
    return { path, content: code.replace(/module_\w+/g, 'module').replace(/-?\b\d+(?:\.\d+f)?/g, '0') };
  });
}

test('no value changes the code, the configuration or the file names', () => {
  const expected = codeOf(check(fileWith('name', 'a')).device);
  const acceptedKeys = new Set();
  const property = fc.property(fc.constantFrom(...Object.keys({ ...HARMLESS, ...RULE })), hostile, (key, value) => {
    const { device } = check(fileWith(key, value));
    if (!device || (key === 'hysteresis' && Number(value) === 0)) return;
    acceptedKeys.add(key);
    expect(codeOf(device)).toEqual(expected);
  });
  fc.assert(property, { ...SEED, numRuns: 4000 });
  expect([...acceptedKeys]).toEqual(expect.arrayContaining([...Object.keys(HARMLESS), 'module', 'threshold']));
});

test('assigned pins never clash or draw a warning', () => {
  const keysOf = (isWanted) => library().flatMap((item) => (isWanted(item) ? [item.key] : []));
  const boards = fc.constantFrom(...keysOf(({ kind }) => kind === 'board'));
  const wired = keysOf(({ kind, key, pins }) => kind === 'module' && pins.length > 0 && key !== 'relay');
  const types = fc.array(fc.constantFrom(...wired), { maxLength: 12, size: 'max' });
  const property = fc.property(boards, types, (board, types) => {
    const blocks = (pins = []) => types.map((type, n) => `MODULE m${n} { type: ${type}; ${pins[n] ?? ''} }`).join('\n');
    const { device, diagnostics } = check(on(board, blocks()));
    const problems = diagnostics.filter(({ code }) => !['pin_assigned', 'no_free_pin', 'address_clash'].includes(code));
    expect(problems).toEqual([]);
    if (!device) return;
    const entries = ({ pins }) => Object.entries(pins).map(([key, pin]) => `${key}: ${pin.key}`);
    const named = check(on(board, blocks(device.modules.map((module) => entries(module).join('; ')))));
    expect(named.diagnostics).toEqual([]);
    expect(generate(named.device)).toEqual(generate(device));
  });
  fc.assert(property, { ...SEED, numRuns: 500 });
});
